import './environment.css';
import { Info, TriangleAlert } from 'lucide-react';
import { useSession } from './session.ts';

export function EnvironmentBanner() {
  const { environment } = useSession();
  if (!environment) return null;
  return (
    <p className="environment" data-tone={environment.tone}>
      {environment.tone === 'info' ? <Info /> : <TriangleAlert />}
      <strong className="line" title={environment.name}>
        {environment.name}
      </strong>
    </p>
  );
}
