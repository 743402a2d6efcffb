"""The apps-script node: it runs pods' images on webhooks, schedule slots and commands."""
