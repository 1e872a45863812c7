import type { ComponentChildren } from 'preact';

import { art, coverOf } from './assets';
import { Icon, IconButton, type IconName } from './icon';
import { language, productName, t } from './language';
import { amend, navigate, queryOf, useTitle } from './router';
import { Empty } from './loading';
import { useStore } from './store';
import { dark, toggleTheme } from './theme';

export function Avatar({ of }: { of: { avatar: number } }) {
  return <img class="avatar" src={art(`avatars.svg#a${of.avatar}`)} alt="" />;
}

export function Cover({ game, small }: { game: string; small?: boolean }) {
  return <img class={small ? 'cover small' : 'cover'} loading="lazy" src={coverOf(game)} alt="" />;
}

export function Panel(props: { icon: IconName; title: string; children: ComponentChildren }) {
  return (
    <section class="panel" aria-label={props.title}>
      <h2>
        <Icon name={props.icon} />
        {props.title}
      </h2>
      {props.children}
    </section>
  );
}

/** The page's heading, which is also the title of its tab. */
export function Heading({ children }: { children: string }) {
  useTitle(children);
  return <h1>{children}</h1>;
}

export function Masthead({
  home = '/',
  children,
}: {
  home?: string;
  children?: ComponentChildren;
}) {
  const isDark = useStore(dark);
  const other = language.value === 'en' ? 'zh' : 'en';
  return (
    <header class="masthead">
      <a class="brand" href={home}>
        <img src={art('logo.svg')} alt="" />
        {productName()}
      </a>
      {children}
      <button class="text-button" lang={other} onClick={() => language.set(other)}>
        {other === 'zh' ? '中文' : 'EN'}
      </button>
      <IconButton
        icon={isDark ? 'sun' : 'moon'}
        label={isDark ? t('Light theme', '浅色模式') : t('Dark theme', '深色模式')}
        onClick={toggleTheme}
      />
    </header>
  );
}

export function MenuLink(props: { to: string; icon: IconName; label: string; current: boolean }) {
  return (
    <a href={props.to} aria-current={props.current}>
      <Icon name={props.icon} />
      {props.label}
    </a>
  );
}

interface ChoiceProps {
  url: URL;
  /** The parameter of the address that holds the choice. */
  name: string;
  label: string;
  /** Values with their labels. The first stands when the address names none of them. */
  options: [string, string][];
}

function chosen({ url, name, options }: ChoiceProps): string {
  return (options.find(([value]) => value === queryOf(url)[name]) ?? options[0])[0];
}

export function Tabs({ resets, ...choice }: ChoiceProps & { resets?: string }) {
  return (
    <nav class="tabs" aria-label={choice.label}>
      {choice.options.map(([value, label]) => (
        <a
          href={amend(choice.url, { [choice.name]: value, ...(resets && { [resets]: '' }) })}
          aria-current={value === chosen(choice)}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

export function Select(choice: ChoiceProps) {
  return (
    <select
      aria-label={choice.label}
      value={chosen(choice)}
      onChange={(event) =>
        navigate(amend(choice.url, { [choice.name]: event.currentTarget.value }))
      }
    >
      {choice.options.map(([value, label]) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

/** A box whose text is the `q` of the address. */
export function Search({ url, label }: { url: URL; label: string }) {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={queryOf(url).q ?? ''}
        onInput={(event) =>
          navigate(amend(url, { q: event.currentTarget.value }), { replace: true })
        }
      />
    </div>
  );
}

export function NotFound() {
  return (
    <Empty>
      <Heading>{t('Nothing here', '这里什么都没有')}</Heading>
      <a class="button gold" href="/">
        {t('See all games', '看看全部游戏')}
      </a>
    </Empty>
  );
}
