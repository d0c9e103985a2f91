"""Our page is sent what has changed. That must add up to the state that a program is sent."""

import json
from contextlib import ExitStack, closing

import pytest

from tests.playing import Guest, patched


def states_in(messages):
    states = []
    for message in messages:
        if message["type"] in ("state", "patch"):
            states.append(patched(states[-1], message) if message["type"] == "patch" else message)
    return states


def timeless(state):
    delays = [delay | {"ms": 0} for delay in state["delays"]]
    return state | {"ms_left": state["ms_left"] is not None, "delays": delays}


@pytest.mark.parametrize("preset", ["classic", "egyptian", "400"])
def test_patches_and_states_made_afresh_agree_through_a_game_and_its_rematch(server, preset):
    lina, omar = Guest(server, "Lina"), Guest(server, "Omar")
    table = lina.open_table(rules={"preset": preset, "target": 31}, clock=600)
    with ExitStack() as stack:
        pairs = [
            [
                stack.enter_context(closing(who.join(table, hello={"patches": on})))
                for on in (False, True)
            ]
            for who in (lina, omar)
        ]
        player = pairs[0][0]
        player.send("start")
        while (
            player.until(lambda s: s["status"] == "finished" or (s["view"] or {}).get("legal"))[
                "status"
            ]
            != "finished"
        ):
            if player.state["ply"] % 3 == 0:
                # A socket that joins is sent a state that owes nothing to the last one.
                with closing(lina.join(table)) as fresh:
                    assert timeless(fresh.state) == timeless(player.settle())
            if player.state["board"]["can_claim"]:
                player.send("claim", ply=player.state["ply"])
                player.until(
                    lambda s, deal=player.state["board"]["deal"]: (
                        s["result"] and s["result"]["number"] == deal
                    )
                )
            else:
                player.act()
        player.send("rematch")
        player.act()
        player.my_turn()
        for whole, page in pairs:
            whole.settle()
            page.settle()
            added_up, sent = states_in(page.heard), states_in(whole.heard)
            assert added_up[1:] == sent[1 - len(added_up) :]
            patches = [json.dumps(each) for each in page.heard if each["type"] == "patch"]
            assert len(patches) > len(added_up) - 6 and max(map(len, patches)) < 4000
