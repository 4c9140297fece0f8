"""How both servers run their kernels."""

import logging
import os

import zmq
from traitlets.config import Config


def kernel_config() -> Config:
    # Another Python that the user has registered as "python3" wouldn't have Gobbitsch.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # Tornado warns of Jupyter's ping timeout. One that it likes would cut healthy connections.
    logging.getLogger("tornado.general").addFilter(
        lambda record: "websocket_ping_timeout" not in record.getMessage()
    )
    config = Config()
    if zmq.has("curve"):  # without it, every kernel warns of eavesdroppers
        config.KernelManager.transport_encryption = "auto"
    return config
