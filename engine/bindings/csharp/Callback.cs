using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Appraisal
{
    /// <summary>
    /// Lets C call a delegate, for as long as this is kept. C holds it only weakly, so an engine whose
    /// functions refer to it can still be collected.
    /// </summary>
    internal sealed class Callback
    {
        private static readonly NativeDecay decay = CallDecay;
        private static readonly NativeRelations relations = CallRelations;
        private static readonly NativeLikelihood likelihood = CallLikelihood;

        // An exception must not unwind through C, so it waits here until the call has returned.
        [ThreadStatic]
        private static ExceptionDispatchInfo? thrown;

        private readonly Delegate function;
        private GCHandle context;

        private Callback(Delegate function) => (this.function, context) = (function, GCHandle.Alloc(this, GCHandleType.Weak));

        ~Callback() => context.Free();

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate double NativeDecay(IntPtr context, double distance, double seconds);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate double NativeRelations(IntPtr context, ulong owner, ulong cause, double liking, double desirability);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate double NativeLikelihood(IntPtr context, ulong owner);

        public static Callback? For(Delegate? function) => function == null ? null : new Callback(function);

        public static (IntPtr Function, IntPtr Context) ToNative(Callback? callback) => callback == null
            ? default
            : (callback.function switch
            {
                DecayFunction _ => Marshal.GetFunctionPointerForDelegate(decay),
                RelationFunction _ => Marshal.GetFunctionPointerForDelegate(relations),
                _ => Marshal.GetFunctionPointerForDelegate(likelihood),
            }, GCHandle.ToIntPtr(callback.context));

        public static T? FunctionAt<T>(IntPtr context) where T : Delegate =>
            context == IntPtr.Zero ? null : (T)((Callback)GCHandle.FromIntPtr(context).Target).function;

        public static void RethrowIfOneThrew()
        {
            ExceptionDispatchInfo? exception = thrown;
            thrown = null;
            exception?.Throw();
        }

        private static double Fail(Exception exception)
        {
            thrown = ExceptionDispatchInfo.Capture(exception);
            return double.NaN;
        }

        [MonoPInvokeCallback(typeof(NativeDecay))]
        private static double CallDecay(IntPtr context, double distance, double seconds)
        {
            try { return FunctionAt<DecayFunction>(context)!(distance, seconds); }
            catch (Exception exception) { return Fail(exception); }
        }

        [MonoPInvokeCallback(typeof(NativeRelations))]
        private static double CallRelations(IntPtr context, ulong owner, ulong cause, double liking, double desirability)
        {
            try { return FunctionAt<RelationFunction>(context)!(new AgentId(owner), new AgentId(cause), liking, desirability); }
            catch (Exception exception) { return Fail(exception); }
        }

        [MonoPInvokeCallback(typeof(NativeLikelihood))]
        private static double CallLikelihood(IntPtr context, ulong owner)
        {
            try { return FunctionAt<LikelihoodFunction>(context)!(new AgentId(owner)); }
            catch (Exception exception) { return Fail(exception); }
        }

        /// <summary>Ahead-of-time compilers, such as Unity's IL2CPP, look for an attribute of this name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        private sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

            public Type DelegateType { get; }
        }
    }
}
