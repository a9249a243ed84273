#pragma once

#include "tests/support/wire.h"

/// A project's files, spelled out from the format's description. The packages are those of UE 5.6.
namespace sw::test::spelled {

/// `/Game/E_Key`: NewEnumerator4 is Red and 0, with a tooltip; NewEnumerator1 is Blue and 1.
wire::Data keyEnum();
/// `/Game/S_Item`: Count, 7 in the default instance; and Key, an E_Key that is Blue in the editor's text.
wire::Data itemStruct();
inline constexpr std::string_view itemCount = "Count_2_00000001000000020000000300000004";
inline constexpr std::string_view itemKey = "Key_5_00000005000000060000000700000008";
/// `/Game/BP_Save`: Lives, 3 and clamped; Best, an S_Item whose Count is 9; Items, an empty array of them;
/// and Icon, which only the Blueprint lists because the compiled class is stale.
wire::Data saveClass();
/// `/Game/DT_Tags`: the rows First and Second_3, with the tags Item.Sword and Item.Shield.
wire::Data tagTable();
/// `/Game/BP_Old`, whose class leads to that of BP_Save.
wire::Data redirector();
/// `/Game/T_Icon`, followed by this many bytes that need no reading.
wire::Data texture(std::size_t bulk = 0);

/// The body of a version 4 `.usmap`: the enum EMode, and the classes Object and Hero.
wire::Data mappingsBody();
/// `codec` is 0 for none, then Oodle, Brotli and Zstandard.
wire::Data mappings(int codec = 0, const wire::Data& packed = mappingsBody());

inline constexpr std::string_view config = R"ini([/Script/Engine.Engine]
+ActiveGameNameRedirects=(OldGameName="TP_Blank",NewGameName="/Script/Game")
+ActiveClassRedirects=(OldClassName="TP_Pawn",NewClassName="Hero")
[CoreRedirects]
+PropertyRedirects=(OldName="/Game/BP_Save.BP_Save_C.Hearts", NewName="/Game/BP_Save.BP_Save_C.Lives")
+EnumRedirects=(OldName="E_Key",ValueChanges=(("E_Key::Azure","E_Key::NewEnumerator1")))
+PackageRedirects=(OldName="/Old/",NewName="/Game/",MatchSubstring=true)
+ClassRedirects=(OldName="/Script/Game.Ghost",Removed=True)
[/Script/GameplayTags.GameplayTagsSettings]
+GameplayTagList=(Tag="State.Burning",DevComment="It \"hurts\", a lot")
+GameplayTagList=(Tag="Dropped",DevComment="")
-GameplayTagList=(Tag="Dropped",DevComment="")
;+GameplayTagList=(Tag="Commented",DevComment="")
+GameplayTagTableList=/Game/DT_Tags.DT_Tags
+GameplayTagRedirects=(OldTagName="State.Hot",NewTagName="State.Burning")
)ini";

} // namespace sw::test::spelled
