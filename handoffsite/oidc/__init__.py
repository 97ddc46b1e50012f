"""Single sign-on for staff, with OpenID Connect. Nothing but `config` is imported until it is set up."""
