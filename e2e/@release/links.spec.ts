import { gzipSync } from 'node:zlib';
import { layOutMpq, buildMpq } from '../../src/core/containers/mpq/fixtures';
import { App, expect, test } from '../support/app';
import { listen, serveApp } from '../support/servers';

const files = [
  { name: 'docs\\a+b &c.txt', data: 'first text' },
  { name: 'docs\\说明.txt', data: 'second text' },
];

/** A host for one archive, given as [position, bytes] pieces with zeros between them. */
function archiveHost({
  pieces = [[0, buildMpq({ files })]],
  ranges = true,
  cors = true,
  exposes = true,
  compresses = false,
} = {}) {
  const size = Math.max(...pieces.map(([at, bytes]) => at + bytes.length));
  const host = { sent: 0, requests: [], version: '"1"', drops: false };
  host.handle = (request, response) => {
    host.requests.push(request);
    if (cors) response.setHeader('Access-Control-Allow-Origin', '*');
    if (exposes) response.setHeader('Access-Control-Expose-Headers', 'Content-Range, ETag');
    if (!request.url.endsWith('/mod.mpq')) return response.writeHead(404).end();
    if (host.status) return response.writeHead(host.status).end();
    if (host.held) return void host.held.push(() => host.handle(request, response));
    // As GitHub Pages does. Some hosts also pay no heed to what a HEAD request asks for.
    if (compresses && (/gzip/.test(request.headers['accept-encoding']) || request.method === compresses)) {
      const packed = gzipSync(pieces[0][1]);
      return response
        .writeHead(200, { 'Content-Encoding': 'gzip', 'Content-Length': packed.length })
        .end(packed);
    }
    const range = ranges && /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '');
    const [start, end] = range ? [Number(range[1]), Math.min(Number(range[2] || size) + 1, size)] : [0, size];
    if (range) response.setHeader('Content-Range', `bytes ${start}-${end - 1}/${size}`);
    response.writeHead(range ? 206 : 200, { 'Content-Length': end - start, ETag: host.version });
    if (request.method === 'HEAD') return response.end();
    const body = Buffer.alloc(end - start);
    for (const [at, bytes] of pieces) {
      if (at < end && at + bytes.length > start)
        body.set(bytes.subarray(Math.max(0, start - at), end - at), Math.max(0, at - start));
    }
    host.sent += body.length;
    if (host.drops) response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    else response.end(body);
  };
  return host;
}

async function withHost(options, use) {
  const host = archiveHost(options);
  const server = await listen(host.handle);
  await use(host, `${server.origin}/mod.mpq`).finally(server.close);
}

async function openFromUrl(app, url) {
  await app.button('Open from URL').click();
  await app.page.getByLabel('Address of the archive').fill(url);
  await app.button('Open').click();
  await app.button('Fetch').click();
  await app.idle();
}

test('a link into a 1 GB archive on the same origin shows the file and fetches under 1%', async ({
  page,
}) => {
  const host = archiveHost({
    pieces: layOutMpq({ files: [files[0], { ...files[1], offset: 2 ** 30 }] }).pieces,
  });
  const site = await serveApp({ extra: host.handle });
  await page.goto(`${site.url}#url=/mod.mpq&path=${encodeURIComponent('DOCS\\说明.txt')}`);
  const app = new App(page);
  await expect(app.preview).toContainText('second text');
  await app.idle();
  expect(host.sent).toBeLessThan(2 ** 30 / 100);
  site.close();
});

test('another origin is asked about first, and gets no credentials', ({ app, page, site, context }) =>
  withHost({}, async (host, url) => {
    await context.addCookies([{ name: 'session', value: 'secret', url }]);
    await page.goto(`${site.url}#url=${encodeURIComponent(url)}`);
    await expect(app.dialog).toContainText(url);
    await app.dialog.getByRole('button', { name: 'Cancel' }).click();
    await app.idle();
    expect(host.requests).toEqual([]);

    await openFromUrl(app, url);
    await expect(app.row('说明.txt')).toBeVisible();
    expect(host.requests.flatMap(({ headers }) => headers.cookie ?? headers.referer ?? [])).toEqual([]);
  }));

test('the address follows the selection, Back and Forward follow it back, and a copied link works', ({
  app,
  page,
  context,
}) =>
  withHost({ exposes: false }, async (_, url) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openFromUrl(app, url);
    await app.row('a+b &c.txt').click();
    await expect(page).toHaveURL(/path=docs%2Fa%2Bb%20%26c\.txt$/);
    await app.row('说明.txt').click();
    await expect(page).toHaveURL(/path=docs%2F%E8/);
    await page.goBack();
    await expect(app.preview).toContainText('first text');
    await app.choose('Tools', 'Copy link');
    await expect(page.getByText('Link copied')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goForward();
    await expect(app.preview).toContainText('second text');

    const other = new App(await context.newPage());
    await other.page.goto(link);
    await other.button('Fetch').click();
    await expect(other.preview).toContainText('first text');
  }));

test('a server without ranges is downloaded from once', ({ app }) =>
  withHost({ ranges: false }, async (host, url) => {
    await openFromUrl(app, url);
    await app.row('说明.txt').click();
    await expect(app.preview).toContainText('second text');
    expect(host.requests).toHaveLength(1);
  }));

for (const compresses of [true, 'HEAD']) {
  test(`a host that compresses (${compresses}) and hides Content-Range is read by range`, ({ app }) =>
    withHost({ exposes: false, compresses }, async (host, url) => {
      await openFromUrl(app, url);
      await app.row('说明.txt').click();
      await expect(app.preview).toContainText('second text');
      expect(host.requests.filter(({ headers }) => !headers.range)).toEqual([]);
    }));
}

test('a link finds a second locale and a nameless file, also when it is pasted as an address', ({
  app,
  page,
}) => {
  const files = [
    { name: 'a.txt', data: 'neutral' },
    { name: 'a.txt', data: 'korean', locale: 0x412 },
    { name: 'zq7.x1', data: 'no name' },
  ];
  return withHost({ pieces: [[0, buildMpq({ files, listfile: { data: 'a.txt' } })]] }, async (_, url) => {
    await openFromUrl(app, url);
    const links = {};
    await page.getByRole('treeitem').last().click();
    await expect(page).toHaveURL(/unnamed/);
    links['no name'] = page.url();
    await app.row('a.txt').filter({ hasText: 'ko' }).click();
    await expect(page).toHaveURL(/locale=/);
    links.korean = page.url();
    for (const [text, link] of Object.entries(links)) {
      await app.button('Close mod.mpq').click();
      await openFromUrl(app, link);
      await expect(app.preview).toContainText(text);
    }
  });
});

test('a failed fetch can be tried again, and a slow one never gives the earlier file', ({ app }) =>
  withHost({}, async (host, url) => {
    host.status = 503;
    await openFromUrl(app, url);
    host.status = undefined;
    await app.button('Try again').click();
    await app.button('Fetch').click();
    await expect(app.row('说明.txt')).toBeVisible();
    await app.idle();

    host.status = 503;
    await app.row('a+b &c.txt').click();
    await expect(app.alert).toContainText('503');
    host.status = undefined;
    await app.button('Try again').click();
    await expect(app.preview).toContainText('first text');

    const held = (host.held = []);
    await app.row('说明.txt').click();
    const { name, bytes } = await app.download(async () => {
      await app.button('Download').click();
      host.held = undefined;
      for (const answer of held) answer();
    });
    expect([name, bytes.toString()]).toEqual(['说明.txt', 'second text']);
  }));

test('a CORS refusal has its own message', ({ app }) =>
  withHost({ cors: false }, async (_, url) => {
    await openFromUrl(app, url);
    await expect(app.alert).toContainText('CORS');
  }));

test('a 404, a dropped connection and a changed file each have their own message', ({ app }) =>
  withHost({}, async (host, url) => {
    await openFromUrl(app, `${url}.missing`);
    await expect(app.alert).toContainText('404');

    await openFromUrl(app, url);
    host.drops = true;
    await app.button('Extract all').click();
    await expect(app.alert.last()).toContainText('connection dropped');

    Object.assign(host, { drops: false, version: '"2"' });
    await app.button('Extract all').click();
    await expect(app.alert.last()).toContainText('changed while it was being read');
  }));

test('a link that is not a web address is refused', async ({ app, page, site }) => {
  await page.goto(`${site.url}#url=javascript:alert(1)`);
  await expect(app.alert).toContainText('not a web address');
});
