"""What a chat app shows for a link. It follows from the address alone, so it gives nothing away."""

import re
from html import escape
from urllib.parse import quote

from fastapi import Request

from tarneeb.server.http.dependencies import server_of

HOST = re.compile(r"([a-z0-9.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?", re.ASCII | re.IGNORECASE)
# Nobody knows the language of whoever is sent a link, so each speaks both.
_HOME = (
    "طرنيب · Tarneeb",
    "طرنيب، طرنيب مصري، سوري 41 و400، مع الأصحاب أو الروبوتات. بلا تنزيل ولا تسجيل. "
    "Tarneeb, Egyptian Tarneeb, Syrian 41 and 400, with friends or bots. "
    "No download, no sign-up.",
)
_SHARED = {
    "t": (
        "تعال نلعب طرنيب · Come and play Tarneeb",
        "افتح الرابط واجلس معنا، بلا تنزيل ولا تسجيل. "
        "Open the link to join the table. No download, no sign-up.",
    ),
    "review": (
        "مراجعة لعبة طرنيب · A game of Tarneeb, reviewed",
        "الأوراق كلّها مكشوفة، خطوة بخطوة. Every hand open, step by step.",
    ),
    "today": (
        "توزيعات اليوم في الطرنيب · Today’s Tarneeb deals",
        "ستّ توزيعات، هي نفسها للجميع. Six deals, the same for everyone.",
    ),
    "groups": (
        "انضمّ إلى شلّتنا في الطرنيب · Join our Tarneeb group",
        "طاولتنا ونتائجنا، بلا تنزيل ولا تسجيل. Our table and our tally. No download, no sign-up.",
    ),
    "tournaments": (
        "بطولة طرنيب · A Tarneeb tournament",
        "شارك أو تابع الترتيب. Enter, or follow the standings.",
    ),
    "puzzles": (
        "لغز طرنيب · A Tarneeb puzzle",
        "ماذا تلعب هنا؟ What would you do here?",
    ),
    "pad": (
        "دفتر نقاط الطرنيب · A Tarneeb score pad",
        "تابع النقاط جولة بجولة. Follow the score, hand by hand.",
    ),
}


def _origin(request: Request) -> str | None:
    address = server_of(request).address
    if address.reach == "public" and address.invitations:
        return address.invitations
    host = request.headers.get("host", "")
    return f"{request.scope['scheme']}://{host}" if HOST.fullmatch(host) else None


def tags_for(request: Request) -> str:
    path: str = request.scope["path"]
    section, _, name = path.removeprefix("/").partition("/")
    shared = _SHARED.get(section) if name else None
    title, description = shared or _HOME
    facts = {"type": "website", "site_name": _HOME[0], "title": title, "description": description}
    if origin := _origin(request):
        facts |= {
            "url": origin + quote(path, errors="replace"),
            "image": f"{origin}/preview.png",
            "image:width": "1200",
            "image:height": "630",
            "image:alt": _HOME[0],
        }
    tags = [f'<meta property="og:{key}" content="{escape(text)}" />' for key, text in facts.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image" />')
    if shared:
        tags.append('<meta name="robots" content="noindex" />')
    return "".join(tags)
