// A certified OpenID provider on loopback. It prints its issuer, then reads the redirect URIs from its input.
// Whoever signs in types the claims that they want, as JSON.
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://localhost:${server.address().port}`; // another site than 127.0.0.1, for cookies
console.log(issuer);

const { default: Provider } = await import("oidc-provider");
const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const redirect_uris = JSON.parse(await text(process.stdin));
const provider = new Provider(issuer, {
  clients: [{ client_id: "handoff", client_secret: "right", redirect_uris }],
  claims: { email: ["email", "email_verified"] },
  jwks: { keys: [privateKey.export({ format: "jwk" })] },
  pkce: { required: () => true },
  findAccount: (_, id) => ({ accountId: id, claims: () => ({ sub: id, ...JSON.parse(id) }) }),
  // Its own pages load a font from the internet.
  features: { devInteractions: { enabled: false } },
  renderError: (context, error) => (context.body = error),
});

// For one address it misbehaves, and describes another account than the one in its ID token.
provider.use(async (context, next) => {
  await next();
  if (context.body?.email === "swapped@example.com") context.body.sub = "someone else";
});

async function signIn(request, response) {
  if (request.method === "GET") {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    return response.end('<form method="post"><input name="claims"><button>Go</button></form>');
  }
  const accountId = new URLSearchParams(await text(request)).get("claims");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: "handoff" });
  grant.addOIDCScope("openid email");
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const serve = provider.callback();
server.on("request", (request, response) =>
  (request.url.startsWith("/interaction/") ? signIn : serve)(request, response),
);
console.log("ready");
