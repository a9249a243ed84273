using UnrealBuildTool;

public class Lanternvale : ModuleRules
{
    public Lanternvale(ReadOnlyTargetRules Target) : base(Target)
    {
        PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "GameplayTags" });
    }
}
