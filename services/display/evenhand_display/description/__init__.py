"""The public API's response models and OpenAPI description. No document passes through them to be served."""
