"""The entry point that Hermes loads. The product lives in the Node sidecar, under dist/."""

from .shim.registration import register

__all__ = ["register"]
