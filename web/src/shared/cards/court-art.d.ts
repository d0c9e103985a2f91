declare module "virtual:court-art" {
  const addresses: Record<string, string | undefined>;
  export default addresses;
}
