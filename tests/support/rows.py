from conversations.models import Job, OpenSockets, TeamTotals


def row_counts(models):
    """By model's name, for those that have rows. What a running server writes by itself is left out."""
    rows = {model: model.objects.all() for model in models if model not in (TeamTotals, OpenSockets)}
    rows[Job] = Job.objects.exclude(kind__in=["figures", "reembed", "retention"])
    return {model.__name__: count for model, each in rows.items() if (count := each.count())}
