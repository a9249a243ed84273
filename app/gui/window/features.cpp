#include "app/gui/window/features.h"

#include "app/gui/clipboard/clipboard_feature.h"
#include "app/gui/diff/diff_feature.h"
#include "app/gui/hex/hex_feature.h"
#include "app/gui/layout/layout_feature.h"
#include "app/gui/map/map_feature.h"
#include "app/gui/merge/merge_feature.h"
#include "app/gui/project/project_feature.h"
#include "app/gui/recovery/recovery_feature.h"
#include "app/gui/scenario/scenario_feature.h"
#include "app/gui/scrub/scrub_feature.h"
#include "app/gui/search/search_feature.h"
#include "app/gui/slots/slots_feature.h"
#include "app/gui/source/source_feature.h"
#include "app/gui/table/table_feature.h"
#include "app/gui/timeline/timeline_feature.h"
#include "app/gui/unread/unread_feature.h"

namespace sw {

std::vector<InstallFeature> features()
{
    return {installClipboard, installSearch,   installTable,  installMap,  installTimeline, installHex,
            installProject,   installLayout,   installSource, installDiff, installMerge,    installScenario,
            installSlots,     installRecovery, installUnread, installScrub};
}

} // namespace sw
