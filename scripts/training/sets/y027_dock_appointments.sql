-- today: 2024-10-02
-- weight: 3
CREATE TABLE dock AS SELECT 'A'||(660000+i) ApptID, DATE '2024-01-01'+num(i,'d',0,273)::INT ApptDate, ApptDate-num(i,'b',1,12)::INT BookedOn, pick(i,'f',['Reno','Joliet','Allentown']) Facility, 'Door '||num(i,'do',1,12) DockDoor, pick(i,'di',['Inbound','Outbound']) Direction, pick(i,'c',['Redline Freight','Blue Mesa','Keystone Motor','Prairie Express','Tri-State Haul','Northstar']) CarrierName, pick(i,'t',['Live','Drop']) LoadType, pick(i,'e',['Dry Van','Reefer','Flatbed']) Equipment, CASE WHEN rnd(i,'s')<.88 THEN 'Completed' ELSE pick(i,'s2',['No Show','Cancelled']) END ApptStatus, CASE WHEN ApptStatus='Completed' THEN CASE WHEN rnd(i,'l')<.26 THEN num(i,'lm',5,150) ELSE 0 END END MinutesLate, CASE WHEN MinutesLate=0 THEN 'TRUE' WHEN MinutesLate>0 THEN 'FALSE' END::BOOLEAN OnTime, CASE WHEN ApptStatus='Completed' THEN num(i,'g',2,70) END GateWaitMins, GateWaitMins+num(i,'u',25,150) DwellMins, CASE WHEN ApptStatus='Completed' THEN num(i,'p',6,26) END Pallets, CASE WHEN ApptStatus='Completed' THEN CASE WHEN rnd(i,'dm')<.07 THEN num(i,'dp',1,3) ELSE 0 END END DamagedPallets, CASE WHEN DwellMins>120 AND LoadType='Live' THEN (DwellMins-120)*1.25 ELSE 0 END DetentionUSD, CASE WHEN ApptStatus='Completed' AND rnd(i,'lu')<.25 THEN num(i,'lf',8,25)*10 ELSE 0 END LumperFeeUSD FROM range(1,2601) t(i);
--? How many no shows last month?
SELECT count(*) FROM dock WHERE ApptStatus='No Show' AND month(ApptDate)=9
--? detention by carrier
SELECT sum(DetentionUSD) FROM dock GROUP BY CarrierName
--? Average dwell time at Joliet
SELECT avg(DwellMins) FROM dock WHERE Facility='Joliet'
--? inbound pallets in August
SELECT sum(Pallets) FROM dock WHERE Direction='Inbound' AND month(ApptDate)=8
--? What have we paid in lumper fees this year?
SELECT sum(LumperFeeUSD) FROM dock
--? completed appointments by facility
SELECT count(*) FROM dock WHERE ApptStatus='Completed' GROUP BY Facility
--? How many pallets were damaged at Reno?
SELECT sum(DamagedPallets) FROM dock WHERE Facility='Reno'
--? how many trucks were more than an hour late
SELECT count(*) FROM dock WHERE MinutesLate>60
--? Number of cancelled reefer appointments
SELECT count(*) FROM dock WHERE ApptStatus='Cancelled' AND Equipment='Reefer'
--? average pallets per load
SELECT avg(Pallets) FROM dock
--? How many carriers do we use?
SELECT count(DISTINCT CarrierName) FROM dock
--? how long are drivers queuing outside?
SELECT avg(GateWaitMins) FROM dock
--? Who stands us up most often?
/*first*/ SELECT CarrierName FROM dock WHERE ApptStatus='No Show' GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT CarrierName FROM dock GROUP BY 1 ORDER BY avg((ApptStatus='No Show')::INT) DESC
--? On-time rate by carrier
SELECT avg(OnTime::INT) FROM dock GROUP BY CarrierName
--? what percent of appointments get cancelled
/*among*/ SELECT avg((ApptStatus='Cancelled')::INT) FROM dock
--? Pallet damage rate
/*among*/ SELECT sum(DamagedPallets)/sum(Pallets) FROM dock
--? Reno's share of detention charges
/*among*/ SELECT sum(DetentionUSD) FILTER(Facility='Reno')/sum(DetentionUSD) FROM dock
--? detention per month
SELECT sum(DetentionUSD) FROM dock GROUP BY month(ApptDate)
--? Dwell time live vs drop
/*among*/ SELECT avg(DwellMins) FROM dock GROUP BY LoadType
--? Did we move more pallets in Q3 than Q2?
/*among*/ SELECT sum(Pallets) FROM dock WHERE quarter(ApptDate)>1 GROUP BY quarter(ApptDate)
--? how has average gate wait changed month by month at Allentown
SELECT avg(GateWaitMins) FROM dock WHERE Facility='Allentown' GROUP BY month(ApptDate)
--? Which facility has the longest dwell?
/*first*/ SELECT Facility FROM dock GROUP BY 1 ORDER BY avg(DwellMins) DESC
--? top 3 doors by pallets at Reno
SELECT DockDoor FROM dock WHERE Facility='Reno' GROUP BY 1 ORDER BY sum(Pallets) DESC LIMIT 3
--? Which carrier has the worst on-time rate?
/*first*/ SELECT CarrierName FROM dock GROUP BY 1 ORDER BY avg(OnTime::INT)
--? carrier with the highest lumper fees in September
/*first*/ SELECT CarrierName FROM dock WHERE month(ApptDate)=9 GROUP BY 1 ORDER BY sum(LumperFeeUSD) DESC
--? inbound pallets in August >> outbound?
SELECT sum(Pallets) FROM dock WHERE Direction='Outbound' AND month(ApptDate)=8
--? Average dwell time at Joliet >> break that down by equipment
SELECT avg(DwellMins) FROM dock WHERE Facility='Joliet' GROUP BY Equipment
--? detention by carrier >> last month only
SELECT sum(DetentionUSD) FROM dock WHERE month(ApptDate)=9 GROUP BY CarrierName
--? Which forklift operator unloads fastest?
--? what was the value of the damaged goods
