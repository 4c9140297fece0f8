"""How both servers run their kernels."""

import os

import zmq
from traitlets.config import Config

PINGS = {"ws_ping_timeout": 30_000}  # Jupyter's default makes Tornado print a warning


def kernel_config() -> Config:
    # Another Python that the user has registered as "python3" wouldn't have Gobbitsch.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    config = Config()
    if zmq.has("curve"):  # without it, every kernel warns of eavesdroppers
        config.KernelManager.transport_encryption = "auto"
    return config
