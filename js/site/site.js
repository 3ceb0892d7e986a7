// What a site's pages load.

import { dressPage } from "./look.js";
import { keepBoardWhenTurned } from "./reading.js";
import { followLinks } from "./router.js";
import { offerSharing } from "./share.js";
import { linksOf } from "./visit.js";

dressPage();
followLinks();
keepBoardWhenTurned();
offerSharing(linksOf);
