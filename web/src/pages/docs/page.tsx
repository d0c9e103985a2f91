/** The OpenAPI document, for programmers, in Swagger UI. */

import { useEffect, useRef } from "preact/hooks";
import swaggerUi from "swagger-ui-dist/swagger-ui-es-bundle.js";
import "swagger-ui-dist/swagger-ui.css";
import "./docs.css";

export default function DocsPage() {
  const place = useRef<HTMLElement>(null);
  useEffect(() => {
    // Its validator badge would ask another host.
    swaggerUi({ domNode: place.current, url: "/openapi.json", validatorUrl: null });
  }, []);
  return <main class="api-docs" dir="ltr" lang="en" ref={place} />;
}
