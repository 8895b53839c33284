"""What may be used although Safari on iOS 15.0 lacks it. MDN's names, with * for any ending.

A stylesheet needs no entry for what it guards with @supports, or gives an earlier declaration for.
"""

SUPPLIED_BY_OLD_SAFARI_JS = {
    "api.AbortSignal.timeout_static",
    "api.FormData.FormData.submitter",
    "api.HTMLFormElement.requestSubmit",
    "api.SubmitEvent.submitter",
}
HARMLESS = {
    "api.Navigator.wakeLock": "The page of a projector or a TV doesn’t keep the screen awake.",
    "api.*Element.focus.options_preventScroll_parameter": "The page may scroll to the focus.",
    "css.at-rules.media.forced-colors": "iOS has no such mode.",
    "css.properties.forced-color-adjust": "iOS has no such mode.",
    "css.properties.accent-color": "Ticks and sliders are the system's blue.",
    "css.properties.cursor.*": "A finger has none.",
    "css.properties.outline": "It doesn't follow rounded corners.",
    "css.properties.overscroll-behavior": "The page scrolls on at the end of a panel.",
    "css.properties.scroll-initial-target": "A row of tabs starts at its left.",
    "css.selectors.focus-visible": "The browser's own ring shows the focus.",
    "html.elements.img.loading": "Pictures load at once.",
    "html.elements.link.fetchpriority": "Fonts load a little earlier.",
    "html.elements.link.rel.icon": "It takes apple-touch-icon.",
    "html.global_attributes.autofocus": "The focus starts at the top.",
    "html.global_attributes.nonce": "It counts, but isn't hidden from scripts.",
}
# These files first ask whether it is there, or have another way.
GUARDED = {
    "games/static/site/elements.js": {"css.selectors.focus-visible"},
    "games/features/notifications/static/pushes.js": {"api.Notification*", "api.*.pushManager"},
    "games/static/site/second-tap.js": {"api.FontFaceSet.loadingdone_event"},
    "games/static/site/sound.js": {"api.Navigator.vibrate"},
    "games/static/site/sheet.js": {"api.HTMLElement.togglePopover"},
    "games/features/over_days/static/turns.js": {"api.Navigator.setAppBadge"},
    "games/static/vendor/htmx/htmx.min.js": {
        "api.*.moveBefore",
        "api.Document.parseHTMLUnsafe_static",
        "api.Document.startViewTransition",
        "api.HTMLElement.nonce",
    },
    "games/static/vendor/idiomorph/idiomorph-ext.min.js": {"api.*.moveBefore"},
    # No push ever reaches it there.
    "templates/app/service-worker.js": {
        "api.FetchEvent.preloadResponse",
        "api.Navigator.setAppBadge",
        "api.ServiceWorkerGlobalScope.*",
        "api.ServiceWorkerRegistration.*",
    },
    "templates/replays/page.html": {"html.elements.button.popovertarget"},
    "templates/table/page.html": {"html.elements.button.popovertarget"},
    "templates/table/sheet.html": {
        "html.elements.button.popovertarget*",
        "html.elements.dialog*",
        "html.global_attributes.popover",
    },
}
# Something of the file's own has the same name.
NAMESAKES = {
    "games/catalog/battle_royale/static/animations.js": {"javascript.builtins.Iterator.take"},
    "games/static/vendor/htmx/htmx.min.js": {"api.IntersectionObserver.delay"},
}
