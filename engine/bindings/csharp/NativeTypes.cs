// Structs of appraisal_types.h that have methods, member for member, and helpers for lists. Native.cs has the plain structs.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Appraisal
{
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct Optional
    {
        private readonly byte isSet;
        private readonly double number;

        public Optional(double? value) => (isSet, number) = (Convert.ToByte(value.HasValue), value ?? 0);

        public double? Value => isSet != 0 ? number : (double?)null;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct NativeEventDetails
    {
        public readonly Optional Probability, Sacrifice, Intent;
        public readonly AgentId Rival;
        public readonly double RivalGain;
        public readonly byte Chosen;
        public readonly double Time;
        private readonly ulong reserved0, reserved1, reserved2;

        public NativeEventDetails(double? probability, double? sacrifice, double intent, bool chosen, AgentId? rival, double rivalGain,
            double time = 0) : this()
        {
            (Probability, Sacrifice, Intent) = (new Optional(probability), new Optional(sacrifice), new Optional(intent));
            (Rival, RivalGain, Chosen, Time) = (rival ?? default, rivalGain, Convert.ToByte(chosen), time);
        }
    }

    /// <summary>A call that fills a list, or with no room gives its count.</summary>
    internal unsafe delegate Status ListCall<T>(T* room, nuint capacity, out nuint count) where T : unmanaged;

    internal static unsafe class Lists
    {
        private static readonly Encoding strictUtf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

        public static T[] Read<T>(ListCall<T> call) where T : unmanaged
        {
            call(null, 0, out nuint count).Check();
            var items = new T[count];
            fixed (T* room = items)
            {
                call(room, count, out _).Check();
            }
            return items;
        }

        public static string ReadText(ListCall<byte> call) => Encoding.UTF8.GetString(Read(call).AsSpan()[..^1]);

        public static byte[] ToText(string name) => (name ?? throw new ArgumentNullException(nameof(name))).Contains('\0')
            ? throw new ArgumentException("a name must not hold the character 0", nameof(name))
            : strictUtf8.GetBytes(name + '\0');
    }
}
