using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Appraisal
{
    /// <summary>
    /// Owns a native engine and the callbacks that it may call. The runtime keeps a handle open until a call on
    /// it returns, so disposing of it from a callback is safe.
    /// </summary>
    internal sealed class EngineHandle : SafeHandle
    {
        public EngineHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public Callback?[] OfSettings { get; set; } = Array.Empty<Callback>();
        public Callback?[] OfLoading { get; set; } = Array.Empty<Callback>();
        public Dictionary<GoalId, Callback> OfGoals { get; set; } = new Dictionary<GoalId, Callback>();

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.appraisal_destroy_engine(handle) == Status.Ok;
    }
}
