"""Rate limits, with Discord's headers."""

import time
from dataclasses import dataclass, field

from tests.support.loopback.errors import error, rate_limited


@dataclass(frozen=True)
class Limit:
    requests: int
    seconds: float


@dataclass
class Limits:
    """Set any of these at any time; None lifts a Limit.

    Discord publishes only the two lifetimes and `overall`. The other figures are plausible guesses.
    """

    acknowledge_seconds: float = 3
    token_seconds: float = 15 * 60
    upload_seconds: float = 0
    """How long a request with a file takes to arrive, as on a slow uplink."""
    overall: Limit | None = Limit(50, 1)
    posts: Limit | None = Limit(5, 5)
    edits: Limit | None = Limit(5, 5)
    deletes: Limit | None = Limit(5, 1)
    threads: Limit | None = Limit(50, 300)
    emojis: Limit | None = Limit(10, 5)
    old_edits: Limit | None = Limit(3, 30)
    # discord.py sleeps through a 429 and tries again; with 400 it raises the 30046 at once.
    old_edit_status: int = 429
    _windows: dict = field(default_factory=dict, repr=False)

    def spend(self, bucket, major):
        """Count a request on the bot token. Returns its headers, or raises the 429."""
        if self.overall:
            remaining, reset_after = self._take("overall", None)
            if remaining < 0:
                raise rate_limited(reset_after, scope="global")
        if not (limit := bucket and getattr(self, bucket)):
            return {}
        remaining, reset_after = self._take(bucket, major)
        headers = {
            "X-RateLimit-Bucket": bucket.encode().hex(),
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{reset_after:.3f}",
        }
        if remaining < 0:
            raise rate_limited(reset_after, headers=headers)
        return headers

    def spend_old_edit(self, channel_id):
        """Count an edit of a message over an hour old, or raise the 30046."""
        if not self.old_edits:
            return
        remaining, reset_after = self._take("old_edits", channel_id)
        if remaining < 0:
            refusal = error(30046, retry_after=reset_after)
            refusal.status = self.old_edit_status
            if refusal.status == 429:
                refusal.headers = rate_limited(reset_after, scope="shared").headers
            raise refusal

    def _take(self, bucket, major):
        limit, now = getattr(self, bucket), time.monotonic()
        opened, used = self._windows.get((bucket, major), (now, 0))
        if now >= opened + limit.seconds:
            opened, used = now, 0
        self._windows[bucket, major] = opened, used + 1
        return limit.requests - used - 1, round(opened + limit.seconds - now + 0.001, 3)
