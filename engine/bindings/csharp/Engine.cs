using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Appraisal.Native;

namespace Appraisal
{
    /// <summary>
    /// An appraisal model that builds on GAMYGDALA: say what agents want and what has happened, and read what they feel.
    /// A bad value or a stale id throws an ArgumentException, and changes nothing; if a custom function fails, the
    /// agents before that one stay updated. Any number of threads may read at once, as long as none changes it.
    /// Only calls that take or give a class, a string or an array allocate.
    /// </summary>
    public sealed unsafe partial class Engine : IDisposable
    {
        private readonly EngineHandle handle;

        public Engine(Settings? settings = null)
        {
            EngineHandle? created = null;
            Callback?[] callbacks = (settings ?? new Settings()).Pass(native => appraisal_create_engine(native, out created));
            handle = created!;
            handle.OfSettings = callbacks;
        }

        private Engine(EngineHandle source)
        {
            appraisal_copy_engine(source, out handle).Check();
            (handle.OfSettings, handle.OfLoading) = (source.OfSettings, source.OfLoading);
            handle.OfGoals = new Dictionary<GoalId, Callback>(source.OfGoals);
        }

        /// <summary>Of the native library.</summary>
        public static Version Version =>
            new Version(appraisal_version() / 10000, appraisal_version() / 100 % 100, appraisal_version() % 100);

        /// <summary>With which crowds are read here, such as "AVX2", "NEON" or "none".</summary>
        public static string InstructionSet => Marshal.PtrToStringUTF8(appraisal_instruction_set());

        public void Dispose() => handle.Dispose();

        /// <summary>It goes on as this one does, with the same ids and functions.</summary>
        public Engine Copy() => new Engine(handle);

        /// <summary>A copy; to change them, pass it to SetSettings.</summary>
        public Settings GetSettings()
        {
            var native = new NativeSettings { Size = (nuint)sizeof(NativeSettings) };
            int room = appraisal_emotion_count();
            NativeHalfLife* halfLives = stackalloc NativeHalfLife[room];
            appraisal_get_settings(handle, ref native, halfLives, (nuint)room, out _).Check();
            var settings = new Settings(native);
            GC.KeepAlive(handle);
            return settings;
        }

        /// <summary>From now on; what was felt stays.</summary>
        public void SetSettings(Settings settings) => handle.OfSettings =
            (settings ?? throw new ArgumentNullException(nameof(settings))).Pass(native => appraisal_set_settings(handle, native));

        /// <summary>For a new level: removes all agents, goals and groups, whose ids stay stale. Kinds stay.</summary>
        public void Clear()
        {
            appraisal_clear(handle).Check();
            handle.OfGoals.Clear();
        }

        /// <summary>The whole state but for custom functions. It loads on every platform and in every language.</summary>
        public byte[] Save() => Lists.Read((byte* room, nuint capacity, out nuint count) =>
            appraisal_save(handle, room, capacity, out count));

        /// <summary>Becomes the engine that was saved, with the same ids, or throws a LoadException.</summary>
        public void Load(ReadOnlySpan<byte> save, CustomFunctions? functions = null)
        {
            functions ??= new CustomFunctions();
            var callbacks = new List<Callback?>();
            var names = new List<GCHandle>();
            (IntPtr, IntPtr) Keep(Delegate? function)
            {
                callbacks.Add(Callback.For(function));
                return Callback.ToNative(callbacks[^1]);
            }
            NativeGoalFunction EntryFor(GoalId goal, string name, LikelihoodFunction function)
            {
                names.Add(GCHandle.Alloc(Lists.ToText(name), GCHandleType.Pinned));
                var entry = new NativeGoalFunction { Goal = goal, Name = (byte*)names[^1].AddrOfPinnedObject() };
                (entry.Likelihood, entry.Context) = Keep(function);
                return entry;
            }

            try
            {
                NativeGoalFunction[] entries = functions.LikelihoodsById.Select(pair => EntryFor(pair.Key, "", pair.Value))
                    .Concat(functions.LikelihoodsByName.Select(pair => EntryFor(default, pair.Key, pair.Value))).ToArray();
                fixed (NativeGoalFunction* likelihoods = entries)
                fixed (byte* bytes = save)
                {
                    var native = new NativeFunctions
                    {
                        Size = (nuint)sizeof(NativeFunctions),
                        Likelihoods = likelihoods,
                        LikelihoodCount = (nuint)entries.Length,
                    };
                    (native.CustomDecay, native.DecayContext) = Keep(functions.Decay);
                    (native.CustomRelations, native.RelationsContext) = Keep(functions.Relations);
                    appraisal_load(handle, bytes, (nuint)save.Length, native, out LoadError cause).Check(cause);
                }
            }
            finally
            {
                names.ForEach(name => name.Free());
            }
            (handle.OfLoading, handle.OfSettings) = (callbacks.ToArray(), Array.Empty<Callback>());
            handle.OfGoals.Clear();
        }
    }
}
