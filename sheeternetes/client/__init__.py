"""Talking to a deployed cluster's web app."""

from sheeternetes.client.client import Client
from sheeternetes.client.errors import AccessDenied, ClusterError, NoAnswer, NoSuchWebApp, Unauthorized, Unreachable

__all__ = ["AccessDenied", "Client", "ClusterError", "NoAnswer", "NoSuchWebApp", "Unauthorized", "Unreachable"]
