declare module "swagger-ui-dist/swagger-ui-es-bundle.js" {
  export default function swaggerUi(options: Record<string, unknown>): void;
}
