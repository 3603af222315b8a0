/** Whatever a test's environment holds, a client made with this can reach nothing but this machine. */
export function loopback(port = 9) {
  const credentials = { accessKeyId: 'test', secretAccessKey: 'test' };
  return { endpoint: `http://127.0.0.1:${port}`, region: 'us-east-1', credentials };
}
