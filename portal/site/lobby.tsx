import { me } from '../common/api';
import { art } from '../common/assets';
import { allGames, findGame, formatScore, modeTitle } from '../common/catalogue';
import { formatCount, plural } from '../common/format';
import { Icon } from '../common/icon';
import { say, t } from '../common/language';
import { Empty } from '../common/loading';
import { Cover, Search } from '../common/parts';
import { queryOf, useTitle } from '../common/router';
import { useStore } from '../common/store';
import type { Best, Game } from '../common/types';
import { gamePage, playAddress } from './addresses';
import { bests, lastPlayed } from './state';
import { show } from './windows/desktop';

// Compatibility forms let the full-width letters of a Chinese keyboard match.
const fold = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Whether every word is somewhere in the game's names or tagline, in either language. */
function matches(game: Game, words: string): boolean {
  const phrases = [game.title, game.tagline, ...game.modes.map((mode) => mode.title)];
  const text = fold([game.id, ...phrases.flatMap(Object.values)].join(' '));
  return fold(words)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The player's best in the first mode that has one. */
const bestIn = (game: Game): Best | undefined =>
  game.modes.flatMap((mode) =>
    bests.value.filter((best) => best.game === game.id && best.mode === mode.name),
  )[0];

export const playCount = ({ plays }: Game): string =>
  t(plural(plays, 'play'), `${formatCount(plays)} 次游玩`);

function Card({ game }: { game: Game }) {
  const title = say(game.title);
  const best = bestIn(game);
  return (
    <li class="card">
      <a class="poster" href={playAddress(game.id)} aria-label={t(`Play ${title}`, `玩${title}`)}>
        <Cover game={game.id} />
        <span class="go">
          <Icon name="play" />
        </span>
      </a>
      {best && (
        <span class="badge" title={modeTitle(best)}>
          <Icon name="star" />
          {t('Best', '最佳')} {formatScore(best)}
        </span>
      )}
      <a class="about" href={gamePage(game.id)}>
        <h3>{title}</h3>
        <p class="muted">{say(game.tagline)}</p>
        <p class="facts">
          <small>{playCount(game)}</small>
          <b>
            {t('Rules', '玩法')}
            <Icon name="next" />
          </b>
        </p>
      </a>
    </li>
  );
}

function Welcome() {
  const games = allGames();
  const last = findGame(useStore(lastPlayed) ?? undefined);
  const name = me.value?.name;
  const surprise = () => show(playAddress(games[Math.floor(Math.random() * games.length)].id));
  return (
    <section class="welcome fairground">
      <img src={art('logo.svg')} alt="" />
      <div>
        <h1>{t('One more round?', '再来一局？')}</h1>
        <p>
          {name
            ? t(`Good to see you, ${name}.`, `${name}，欢迎回来。`)
            : t('No download, no sign-up. Tap and play.', '免下载，免注册，点开就玩。')}
        </p>
      </div>
      <div class="row">
        {last && (
          <a class="button gold" href={playAddress(last.id)}>
            <Icon name="play" />
            {say(last.title)}
          </a>
        )}
        {games.length > 0 && (
          <button class={last ? 'button violet' : 'button gold'} onClick={surprise}>
            <Icon name="dice" />
            {t('Surprise me', '随便玩玩')}
          </button>
        )}
      </div>
    </section>
  );
}

export function Lobby({ url }: { url: URL }) {
  useTitle();
  const found = allGames().filter((game) => matches(game, queryOf(url).q ?? ''));
  return (
    <>
      <Welcome />
      <div class="row apart shelf">
        <h2>{t('All games', '全部游戏')}</h2>
        <Search url={url} label={t('Search games', '搜索游戏')} />
      </div>
      {found.length ? (
        <ul class="cards">
          {found.map((game) => (
            <Card key={game.id} game={game} />
          ))}
        </ul>
      ) : (
        <Empty>{t('No game was found.', '没有找到游戏。')}</Empty>
      )}
    </>
  );
}
