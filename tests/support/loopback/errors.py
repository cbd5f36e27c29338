"""Discord's error answers."""

CODES = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10011: (404, "Unknown Role"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30008: (400, "Maximum number of emojis reached (2000)"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached. Try again later."),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50006: (400, "Cannot send an empty message"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    60003: (403, "Two factor is required for this operation"),
}


class ApiError(Exception):
    """Raised anywhere below a route to answer the request with an error."""

    def __init__(self, status, body, headers=None):
        super().__init__(body["message"])
        self.status = status
        self.body = body
        self.headers = headers or {}


def error(code, **extra):
    """The error that Discord documents under this JSON code."""
    status, message = CODES[code]
    return ApiError(status, {"message": message, "code": code, **extra})


def http_error(status, reason):
    return ApiError(status, {"message": f"{status}: {reason}", "code": 0})


def rate_limited(retry_after, *, scope="user", headers=None):
    """A 429. Without the Via header, discord.py would take it for a ban."""
    body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": scope == "global"}
    headers = {
        **(headers or {}),
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": scope,
        "Via": "1.1 google",
    }
    if scope == "global":
        headers["X-RateLimit-Global"] = "true"
    return ApiError(429, body, headers)


def require(condition, field, reason):
    """Answer 50035 unless the condition holds."""
    if not condition:
        raise error(50035, errors={field: {"_errors": [{"code": "BASE_TYPE_INVALID", "message": reason}]}})
