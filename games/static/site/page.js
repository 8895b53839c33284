// What every page does.

import "./old-safari.js";
import "../alerts/alerts.js";
import "./app.js";
import "./csrf.js";
import "./menu.js";
import "./second-tap.js";
import "./time-zone.js";
import "../over_days/turns.js";
