"""The figures behind /metrics."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("tarneeb_sockets", "Open sockets")
TABLES = Gauge("tarneeb_tables", "Tables held in memory")
CHANGES = Counter("tarneeb_changes", "Changes that this node stored")
RACES = Counter("tarneeb_races_lost", "Changes decided again because another node stored first")
STORE_SECONDS = Histogram("tarneeb_store_seconds", "From deciding a change to its being durable")
REFUSALS = Counter("tarneeb_refusals", "Errors sent to clients", ["code"])
EVENTS_FAILED = Counter("tarneeb_game_events_failed", "Game events that a feature failed to take")
QUEUED_SOCKETS = Counter("tarneeb_queued_sockets", "Sockets served in the slower, plain ASGI way")
SLOW_READERS = Counter("tarneeb_slow_readers", "Sockets dropped for not reading")
WORKERS = Gauge("tarneeb_bot_workers", "Bot workers that are ready")
THOUGHT_SECONDS = Histogram(
    "tarneeb_bot_thought_seconds",
    "Time that a worker spent on a decision",
    ["level"],
    buckets=(0.001, 0.003, 0.01, 0.03, 0.1, 0.3),
)
SHRUNK = Counter("tarneeb_bot_searches_shrunk", "Decisions given less than their full time")
FALLBACKS = Counter("tarneeb_bot_fallbacks", "Decisions left to the rule bot: no worker could")
LATE_SECONDS = Histogram("tarneeb_bot_late_seconds", "How long after its pause a bot's move came")
COACH_SECONDS = Histogram(
    "tarneeb_coach_seconds",
    "Time that a worker spent on one question to the coach",
    ["job"],
    buckets=(0.01, 0.03, 0.1, 0.3, 1),
)
COACH_WAITING = Gauge("tarneeb_coach_questions", "Questions to the coach not yet answered")
REVIEWS = Counter("tarneeb_reviews", "Reviews of one seat's hand", ["outcome"])
REVIEW_SECONDS = Histogram("tarneeb_review_seconds", "From beginning a review to its being whole")
