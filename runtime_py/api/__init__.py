"""What Google calls: the web app's two functions and the triggers. It joins the control plane to the node."""
