-- today: 2025-07-03
CREATE TABLE sites AS FROM (VALUES ('S1','Market Square','Kelby','Car park',42),('S2','Harbour Front','Portlow','On-street',8),('S3','Leisure Centre','Kelby','Car park',120),('S4','Ring Road Hub','Ashwick','Hub',16),('S5','Library Street','Ashwick','On-street',6),('S6','Park and Ride','Portlow','Hub',400)) t(siteId,siteName,town,siteType,parkingBays);
CREATE TABLE chargers AS SELECT 'CP-'||(100+i) chargerId,'S'||(1+i%6) siteId,pick(i,'m',['Alfen','Kempower','ABB']) manufacturer,pick(i,'k',[7,22,50,150]) ratedKw,DATE '2021-03-01'+num(i,'d',0,900)::INT commissionedOn, ratedKw*210+num(i,'c',2500,6000) installCost FROM range(1,27) t(i);
CREATE TABLE charge_sessions AS SELECT 880000+i sessionId,c.chargerId,'U'||num(i,'u',1000,1420) driverId,TIMESTAMP '2024-01-01'+to_minutes((rnd(i,'t')**.8*546*1440)::INT) startedAt,IF(rnd(i,'s')<.08,'FAULTED','COMPLETED') sessionStatus,IF(sessionStatus='FAULTED',num(i,'m',1,5),IF(ratedKw<50,num(i,'m',150,420),num(i,'m',35,70))) durationMin,startedAt+to_minutes(durationMin) endedAt,IF(sessionStatus='FAULTED',0,round(5+rnd(i,'e')*least(50,ratedKw*durationMin/100),2)) energyKwh,IF(ratedKw<50,.45,.69) tariffPerKwh,IF(sessionStatus='COMPLETED' AND rnd(i,'o')<.1,10,0) overstayFee,round(energyKwh*tariffPerKwh+overstayFee,2) totalCharged,pick(i,'p',['App','Contactless','RFID card','Roaming']) paymentMethod,CASE WHEN sessionStatus='FAULTED' THEN pick(i,'f',['ConnectorLockFailure','CommsTimeout','GroundFault']) END errorCode FROM range(1,2901) t(i) JOIN chargers c ON c.chargerId='CP-'||(100+num(i,'c',1,26));
--? kWh delivered last month
SELECT sum(energyKwh) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE startedAt>='2025-06-01'
--? How many sessions by site this year?
SELECT count(*) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE year(startedAt)=2025 GROUP BY siteName
--? How many chargers do we have in Kelby?
SELECT count(*) FROM chargers JOIN sites USING(siteId) WHERE town='Kelby'
--? average session duration at Harbour Front
SELECT avg(durationMin) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE siteName='Harbour Front'
SELECT avg(durationMin) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE siteName='Harbour Front' AND errorCode IS NULL
--? Overstay fees in 2024
SELECT sum(overstayFee) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE year(startedAt)=2024
--? install cost by manufacturer
SELECT sum(installCost) FROM chargers GROUP BY manufacturer
--? how many different drivers charged in May
SELECT count(DISTINCT driverId) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE strftime(startedAt,'%Y%m')='202505'
SELECT count(DISTINCT driverId) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE strftime(startedAt,'%Y%m')='202505' AND errorCode IS NULL
--? What have we taken so far this year?
SELECT sum(totalCharged) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE year(startedAt)=2025
--? which unit breaks down most?
/*first*/ SELECT chargerId FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY count(errorCode) DESC
/*first*/ SELECT chargerId FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY count(errorCode)/count(*) DESC
--? How long do cars stay plugged in?
SELECT avg(durationMin) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId)
SELECT avg(durationMin) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE errorCode IS NULL
--? how much electricity did we sell in Portlow
SELECT sum(energyKwh) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE town='Portlow'
--? What's our quietest location?
/*first*/ SELECT siteName FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT siteName FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY sum(energyKwh)
--? fault rate by manufacturer
SELECT count(errorCode)/count(*) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY manufacturer
--? What share of sessions are paid contactless?
/*among*/ SELECT avg((paymentMethod='Contactless')::INT) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId)
--? revenue per kWh
SELECT sum(totalCharged)/sum(energyKwh) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId)
SELECT sum(totalCharged-overstayFee)/sum(energyKwh) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId)
--? Monthly energy trend
SELECT sum(energyKwh) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY strftime(startedAt,'%Y%m')
--? sessions in Q2 2025 against Q2 2024
/*among*/ SELECT count(*) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE quarter(startedAt)=2 GROUP BY year(startedAt)
--? Does Kelby bring in more revenue than Ashwick?
/*among*/ SELECT sum(totalCharged) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE town IN ('Kelby','Ashwick') GROUP BY town
--? top 5 chargers by energy
SELECT chargerId FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY sum(energyKwh) DESC LIMIT 5
--? Most common error code?
/*first*/ SELECT errorCode FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY count(errorCode) DESC
--? kWh delivered last month >> by town
SELECT sum(energyKwh) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE startedAt>='2025-06-01' GROUP BY town
--? Overstay fees in 2024 >> and this year?
SELECT sum(overstayFee) FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) WHERE year(startedAt)=2025
--? top 5 chargers by energy >> by revenue instead
SELECT chargerId FROM charge_sessions JOIN chargers USING(chargerId) JOIN sites USING(siteId) GROUP BY 1 ORDER BY sum(totalCharged) DESC LIMIT 5
--? What did we spend on maintenance last year?
--? sessions by car make
