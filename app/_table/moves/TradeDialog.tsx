import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import type { Good } from '../../../scenario-schema/format/names.ts';
import { ResourceIcon, SeatMark } from '../../_board/drawings.tsx';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Tabs } from '../../_ui/Tabs.tsx';
import type { Option } from './aiming.ts';
import { bankTrade, goodsInPlay } from './buttons.ts';
import { Counters } from './Counters.tsx';
import styles from './Dialogs.module.css';
import { useHandling } from './handling.ts';
import { MoveButton } from './MoveButton.tsx';
import { Refusal } from './Refusal.tsx';
import { ownHand } from './situation.ts';

interface Closing {
  readonly onClose: () => void;
}

interface OneGoodProps {
  readonly legend: string;
  readonly chosen: Good | undefined;
  readonly notes: (good: Good) => readonly string[];
  readonly isReady: (good: Good) => boolean;
  readonly onChoose: (good: Good) => void;
}

function OneGood({ legend, chosen, notes, isReady, onChoose }: OneGoodProps): ReactNode {
  const { situation, table, setIntent } = useHandling();
  return (
    <fieldset className={styles.goods}>
      <legend>{legend}</legend>
      {goodsInPlay(situation).map((good) => (
        <button
          key={good}
          type="button"
          className={styles.card}
          aria-pressed={good === chosen}
          data-short={isReady(good) ? undefined : ''}
          onClick={() => {
            onChoose(good);
            setIntent({});
          }}
        >
          <ResourceIcon resource={good} size="2rem" />
          {table.w.terms.resource(good)}
          {notes(good).map((note) => (
            <small key={note}> {note}</small>
          ))}
        </button>
      ))}
    </fieldset>
  );
}

function WithBank({ onClose }: Closing): ReactNode {
  const t = useTranslations('moves');
  const { situation, words, press } = useHandling();
  const [give, setGive] = useState<Good>();
  const [get, setGet] = useState<Good>();
  const [hand, { rates }, { bank }] = [ownHand(situation), situation.menu, situation.view];
  const move = give && get && bankTrade(give, get, situation);
  return (
    <>
      <OneGood
        legend={t('trade.give')}
        chosen={give}
        notes={(good) => [t('trade.rate', { rate: rates[good] ?? 0 }), t('pick.yours', { count: hand[good] ?? 0 })]}
        isReady={(good) => (hand[good] ?? 0) >= (rates[good] ?? 0)}
        onChoose={setGive}
      />
      <OneGood
        legend={t('trade.get')}
        chosen={get}
        notes={(good) => [t('pick.yours', { count: hand[good] ?? 0 })]}
        isReady={(good) => good !== give && Boolean(bank[good])}
        onChoose={setGet}
      />
      <Refusal />
      <div className={styles.actions}>
        <Button
          variant="primary"
          disabled={!move}
          onClick={async () => move && (await press({ move, legal: true })) && onClose()}
        >
          {move ? words.label(move) : t('trade.chooseBoth')}
        </Button>
      </div>
    </>
  );
}

/** While the seat is asked about an offer, this starts from its terms and answers its maker. */
function WithPlayers({ onClose }: Closing): ReactNode {
  const t = useTranslations('moves');
  const { situation, table, play, setIntent } = useHandling();
  const asked = situation.view.decision?.offer;
  const [offer, setOffer] = useState<{ give: Hand; get: Hand }>({ give: asked?.get ?? {}, get: asked?.give ?? {} });
  const hand = ownHand(situation);
  const side = (name: 'give' | 'get', canAdd: (good: Good) => boolean): ReactNode => (
    <Counters
      legend={t(`trade.${name}`)}
      goods={goodsInPlay(situation)}
      chosen={offer[name]}
      canAdd={canAdd}
      note={(good) => t('pick.yours', { count: hand[good] ?? 0 })}
      onChange={(cards) => {
        setOffer({ ...offer, [name]: cards });
        setIntent({});
      }}
    />
  );
  const offerTo = async (partner: { to?: number }): Promise<void> => {
    if (await play([{ type: 'offerTrade', ...offer, ...partner }])) onClose();
  };
  const others = asked ? [asked.from] : [...situation.view.seats.keys()].filter((seat) => seat !== situation.menu.seat);
  return (
    <>
      {side('give', (good) => (offer.give[good] ?? 0) < (hand[good] ?? 0))}
      {side('get', () => true)}
      <Refusal />
      <div className={styles.actions}>
        {others.map((to) => (
          <Button key={to} onClick={() => offerTo({ to })}>
            <SeatMark seat={to} />
            {t('trade.offerTo', { seat: table.w.terms.seat(to) })}
          </Button>
        ))}
        {others.length > 1 && (
          <Button variant="primary" onClick={() => offerTo({})}>
            {t('trade.offerToAll')}
          </Button>
        )}
      </div>
    </>
  );
}

export function CounterOfferDialog({ onClose }: Closing): ReactNode {
  const t = useTranslations('moves.trade');
  return (
    <Dialog open title={t('counter')} onClose={onClose}>
      <WithPlayers onClose={onClose} />
    </Dialog>
  );
}

type Partner = 'bank' | 'players' | 'harbor';

export function TradeDialog({ exchanges, onClose }: Closing & { readonly exchanges: readonly Option[] }): ReactNode {
  const t = useTranslations('moves.trade');
  const { table, setIntent } = useHandling();
  const [partner, setPartner] = useState<Partner>(exchanges.length > 0 ? 'harbor' : 'bank');
  const tabs: { id: Partner; label: string }[] = [
    { id: 'bank', label: t('bank') },
    ...(table.facts.settings.playerTrades ? [{ id: 'players' as const, label: t('players') }] : []),
    ...(exchanges.length > 0 ? [{ id: 'harbor' as const, label: table.w.terms.card('commercialHarbor') }] : []),
  ];
  const select = (id: Partner): void => {
    setPartner(id);
    setIntent({});
  };
  return (
    <Dialog open title={t('title')} onClose={onClose}>
      <Tabs label={t('with')} tabs={tabs} selected={partner} onSelect={select}>
        {partner === 'bank' && <WithBank onClose={onClose} />}
        {partner === 'players' && <WithPlayers onClose={onClose} />}
        {partner === 'harbor' && (
          <div className={styles.exchanges}>
            {exchanges.map((option) => (
              <MoveButton key={JSON.stringify(option.move)} option={option} onPlayed={onClose} />
            ))}
          </div>
        )}
      </Tabs>
    </Dialog>
  );
}
