from agents_app.tools import offered_actions, perform


async def call(tool, arguments=None, variables=None, name=None):
    """Offer, bind and perform, as a turn does."""
    actions = await offered_actions([tool], variables or {})
    return await perform(tool, actions[name or tool.slug].bind(arguments or {}, variables or {}))
