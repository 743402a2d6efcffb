from sheeternetes.errors import SheeternetesError


class ClusterError(SheeternetesError):
    """The cluster answered with an error."""


class Unauthorized(ClusterError):
    """The cluster does not accept this token."""


class NoAnswer(SheeternetesError):
    """What came back, if anything, was not the cluster's answer. The request may still have taken effect."""


class NoSuchWebApp(NoAnswer):
    """Nothing is deployed at the URL."""


class Unreachable(NoAnswer):
    """No connection was made, so the request was not sent."""


class AccessDenied(NoAnswer):
    """Google turned the request away before the script ran."""
