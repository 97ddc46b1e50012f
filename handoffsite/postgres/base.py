from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from handoffsite.postgres.connection import WatchedConnection, check_server

POOL_WAITS = 5  # each as long as the pool's timeout


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        super().__init__(settings_dict, *args, **kwargs)
        if isinstance(pool := settings_dict["OPTIONS"].get("pool"), dict):
            pool["connection_class"] = WatchedConnection

    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection:
        """The pool times out alike whether its connections are all in use or the server is gone."""
        for _ in range(POOL_WAITS - 1):
            try:
                return super().get_new_connection(conn_params)
            except PoolTimeout:
                check_server(**conn_params)
        return super().get_new_connection(conn_params)
