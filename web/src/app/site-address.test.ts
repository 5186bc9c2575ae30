import { expect, test } from 'vitest';
import { pageAt, siteHref } from './site-address';

const ORIGIN = 'https://club.example';
const SITE = `${ORIGIN}/club/sand%20table/`;

test.each([
  ['/', ''],
  ['/?a=b', '?/&a=b'],
  ['/lab', '?/lab'],
  ['/games/1?key=k#replay', '?/games/1&key=k#replay'],
  ['/games/a%2Fb&c=d+e', '?/games/a%252Fb%26c%3Dd%2Be'],
  ['/workshop/bench?file=a%2Fb%26c', '?/workshop/bench&file=a%2Fb%26c'],
])('the page %s is at "%s", and is found there', (page, href) => {
  expect(siteHref(page)).toBe(href);
  expect(pageAt(SITE + href).href).toBe(ORIGIN + page);
});

test.each([
  ['?%2Fgames%2F1=&key=k#replay', '/games/1?key=k#replay'],
  ['?/games/1&fbclid=x#replay', '/games/1?fbclid=x#replay'],
  ['?fbclid=x&%2Fshared#abc', '/shared?fbclid=x#abc'],
  ['index.html?fbclid=x', '/?fbclid=x'],
  ['?//elsewhere.example/', '//elsewhere.example/'],
])('%s is the page %s', (href, page) => {
  expect(pageAt(SITE + href).href).toBe(ORIGIN + page);
});
