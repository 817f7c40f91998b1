"""Carries calls between Hermes and the sidecar. It holds no product rule."""
