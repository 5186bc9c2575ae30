import { request, requestFile } from '../../../server/request';
import type { WarScene } from '../../../wire/campaign';
import type * as wire from '../../../wire/protocol';

/** The server's routes for campaigns, as `docs/protocol.md` lists them. */
export const campaigns = {
  start: (campaign: wire.NewCampaign) => request<wire.CampaignSummary>('POST', '/campaigns', campaign),
  opening: (campaign: wire.Ingredients) => request<WarScene>('POST', '/campaign-openings', campaign),
  import: (file: File) => request<wire.CampaignSummary>('POST', '/campaign-saves', file),
  /** A built-in campaign's file. */
  file: async (key: string) => ({
    ...(await requestFile('GET', `/campaign-files/${key.split('/').at(-1)}`)),
    name: 'campaign.toml',
  }),
};

/** The routes of one campaign. `key` is a friend's, and is empty for the owner. */
export function warRoutes(id: string, key: string) {
  const at = (route: string, query: Record<string, string> = {}) =>
    `/campaigns/${encodeURIComponent(id)}${route}?${new URLSearchParams(key ? { ...query, key } : query)}`;
  return {
    sit: (seat: wire.Side | null) =>
      request<wire.Council>('GET', at('', seat === null ? {} : { seat: `${seat}` })),
    order: (decree: wire.Decree) => request<wire.Council>('POST', at('/orders'), decree),
    fight: (fight: wire.Fight) => request<wire.Council>('POST', at('/battles'), fight),
    enter: (dispatch: wire.Dispatch) => request<wire.Council>('POST', at('/results'), dispatch),
    join: (enlist: wire.Enlist) => request<undefined>('POST', at('/join'), enlist),
    reinvite: () => request<wire.Council>('POST', at('/invitations'), {}),
    meet: (meeting: wire.Meeting) => request<wire.Council>('POST', at('/meetings'), meeting),
    link: () => request<wire.Parcel>('GET', at('/link')),
    rulebook: () => request<wire.Rulebook>('GET', at('/rulebook')),
    save: () => requestFile('GET', at('/save')),
  };
}
