// A file of its own, as the content security policy allows no inline script.
const ui = SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#description",
  validatorUrl: null,
  deepLinking: true,
  filter: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  responseInterceptor(response) {
    // Kept in this page's memory alone, so a reload signs out.
    if (response.ok && response.url.endsWith("/api/v1/tokens")) ui.preauthorizeApiKey("token", response.body.token);
    return response;
  },
});
