"""The REST APIs that deploying uses, and the loopback server for them and for web apps."""
