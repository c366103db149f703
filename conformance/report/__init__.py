"""Renders reports. Text from a provider or a user stays text in every one of them."""
