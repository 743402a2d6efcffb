"""Only `urllib.parse`: a pod makes requests with `ctx.http`."""
