/**
 * Runs in the page. Makes a script realm with the language, timers and `wx`, and nothing of a
 * browser's. `wx` has only the members of `api`, less any that the simulated library is too old for.
 */
export function createRealm(api, { members, library, timerPromises }, extras = {}) {
  const realm = document.body.appendChild(
    Object.assign(document.createElement('iframe'), { hidden: true }),
  ).contentWindow;
  const evaluate = realm.eval;
  const older = (a, b) => a.localeCompare(b, 'en', { numeric: true }) < 0;
  const wx = new Proxy(api, {
    get(_, name) {
      if (!(name in members)) throw new Error(`wx.${String(name)} is not in the typings`);
      return older(library, members[name]) ? undefined : api[name];
    },
  });

  const refuse = () => {
    throw new Error('there is no eval or Function');
  };
  realm.Function.prototype.constructor = refuse;
  if (timerPromises) {
    // As up to iOS 15.
    const { then } = realm.Promise.prototype;
    const late = (handler) =>
      typeof handler === 'function'
        ? (value) => then.call(new realm.Promise((go) => setTimeout(go)), () => handler(value))
        : handler;
    realm.Promise.prototype.then = function (good, bad) {
      const native = (handler) => /\[native code\]/.test(handler);
      return native(good) ? then.call(this, good, bad) : then.call(this, late(good), late(bad));
    };
  }
  const language =
    /^(undefined|NaN|Infinity|Object|Array|String|Number|Boolean|Symbol|Math|JSON|Date|RegExp|Promise|(Weak)?Map|Set|(Type|Range|Syntax|Reference)?Error|ArrayBuffer|(Ui|I)nt\d+Array|Float32Array|parse(Int|Float)|(en|de)codeURIComponent|(un)?escape)$/;
  for (const name of Object.getOwnPropertyNames(realm)) {
    if (!language.test(name)) Reflect.deleteProperty(realm, name);
  }
  realm.Date.now = () => Math.round(1.8e12 + performance.now());

  const GameGlobal = {};
  Object.assign(realm, {
    ...{ wx, GameGlobal, console, eval: refuse, Function: refuse },
    setTimeout: (...args) => setTimeout(...args),
    clearTimeout: (id) => clearTimeout(id),
    ...extras,
  });
  // These four cannot be deleted from a window, so they are hidden.
  const run = (source) => evaluate(`(function (window, document, location, top) { ${source}\n})`)();
  return { GameGlobal, run };
}
