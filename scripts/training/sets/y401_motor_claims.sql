-- today: 2026-02-04
-- weight: 3
-- offers: false
CREATE TABLE Policies AS SELECT 'PM'||(70000+i) AS PolicyNo, pick(i,'c',['Comprehensive','Comprehensive','Third Party','Fire & Theft']) AS CoverType, pick(i,'m',['Ford','Toyota','BMW','Kia','Audi','Tesla']) AS VehicleMake, num(i,'a',18,79) AS DriverAge, pick(i,'r',['Leinster','Munster','Connacht','Ulster']) AS Province, pick(i,'s',['Aggregator','Broker','Direct']) AS SalesChannel, DATE '2022-01-01'+num(i,'d',0,720)::INT AS InceptionDate, round(420+rnd(i,'p')*700+CASE WHEN DriverAge<25 THEN 650 ELSE 0 END,2) AS AnnualPremium, pick(i,'x',[250,500,750]) AS Excess FROM range(1,2401) t(i);
CREATE TABLE Claims AS SELECT 'CL'||(3000+i) AS ClaimNo, 'PM'||(70000+num(i,'po',1,2400)) AS PolicyNo, DATE '2024-01-01'+num(i,'ld',0,755)::INT AS LossDate, LossDate+num(i,'rd',0,6)::INT AS ReportedDate, pick(i,'k',['Collision','Windscreen','Theft','Vandalism','Flood','Injury']) AS Cause, CASE WHEN rnd(i,'j')<.1 THEN 'Rejected' WHEN ReportedDate+num(i,'t',8,130)::INT>'2026-01-31' OR rnd(i,'j')>.94 THEN 'Open' ELSE 'Settled' END AS ClaimStatus, CASE WHEN ClaimStatus='Settled' THEN ReportedDate+num(i,'t',8,130)::INT END AS SettledDate, CASE WHEN ClaimStatus='Rejected' THEN 0 ELSE round((.2+rnd(i,'v'))*CASE Cause WHEN 'Windscreen' THEN 500 WHEN 'Injury' THEN 16000 WHEN 'Theft' THEN 8000 ELSE 4000 END,2) END AS IncurredAmt, CASE WHEN ClaimStatus='Open' THEN round(IncurredAmt*.25,2) ELSE IncurredAmt END AS PaidAmt, round(IncurredAmt-PaidAmt,2) AS ReserveAmt, (rnd(i,'f')<.06)::INT AS FraudFlag, pick(i,'h',['Aoife Byrne','Niall Ryan','Sara Kova','Tadhg Moore','Wen Li']) AS Handler FROM range(1,901) t(i);
--? How many claims are open?
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE ClaimStatus='Open'
--? How many claims are open? >> per handler
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE ClaimStatus='Open' GROUP BY Handler
--? Total paid on theft claims
SELECT sum(PaidAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE Cause='Theft'
--? Total paid on theft claims >> and flood?
SELECT sum(PaidAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE Cause='Flood'
--? claims reported last month
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE strftime(ReportedDate,'%Y-%m')='2026-01'
--? Average premium by cover type
SELECT avg(AnnualPremium) FROM Policies GROUP BY CoverType
--? total reserves
SELECT sum(ReserveAmt) FROM Claims JOIN Policies USING(PolicyNo)
--? How many policies came through brokers?
SELECT count(*) FROM Policies WHERE SalesChannel='Broker'
--? Total incurred in 2025
SELECT sum(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2025
SELECT sum(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2025
--? number of claims by cause
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) GROUP BY Cause
--? How many claims from drivers under 25?
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE DriverAge<25
--? Total premium in Munster
SELECT sum(AnnualPremium) FROM Policies WHERE Province='Munster'
--? Who is handling CL3412?
SELECT Handler FROM Claims JOIN Policies USING(PolicyNo) WHERE ClaimNo='CL3412'
--? How many claims look dodgy?
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE FraudFlag=1
--? How quickly do we close claims on average?
SELECT avg(SettledDate-LossDate) FROM Claims JOIN Policies USING(PolicyNo)
SELECT avg(SettledDate-ReportedDate) FROM Claims JOIN Policies USING(PolicyNo)
--? What percent of claims do we reject?
/*among*/ SELECT count(*) FILTER (WHERE ClaimStatus='Rejected')/count(*) FROM Claims JOIN Policies USING(PolicyNo)
--? fraud rate by sales channel
SELECT avg(FraudFlag) FROM Claims JOIN Policies USING(PolicyNo) GROUP BY SalesChannel
--? Injury's share of incurred cost
/*among*/ SELECT sum(IncurredAmt) FILTER (WHERE Cause='Injury')/sum(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo)
--? What share of policies are comprehensive?
/*among*/ SELECT count(*) FILTER (WHERE CoverType='Comprehensive')/count(*) FROM Policies
--? Claims by month in 2025
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2025 GROUP BY date_trunc('month',LossDate)
SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2025 GROUP BY date_trunc('month',ReportedDate)
--? Were there more claims in 2025 than 2024?
/*among*/ SELECT (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2025), (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2024)
/*among*/ SELECT (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2025)-(SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2024)
/*among*/ SELECT (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2025)/(SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(LossDate)=2024)-1
/*among*/ SELECT (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2025), (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2024)
/*among*/ SELECT (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2025)-(SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2024)
/*among*/ SELECT (SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2025)/(SELECT count(*) FROM Claims JOIN Policies USING(PolicyNo) WHERE year(ReportedDate)=2024)-1
--? Average claim cost, BMW vs Toyota
/*among*/ SELECT (SELECT avg(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='BMW'), (SELECT avg(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='Toyota')
/*among*/ SELECT (SELECT avg(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='BMW')-(SELECT avg(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='Toyota')
/*among*/ SELECT (SELECT avg(PaidAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='BMW'), (SELECT avg(PaidAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='Toyota')
/*among*/ SELECT (SELECT avg(PaidAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='BMW')-(SELECT avg(PaidAmt) FROM Claims JOIN Policies USING(PolicyNo) WHERE VehicleMake='Toyota')
--? incurred by quarter
SELECT sum(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) GROUP BY date_trunc('quarter',LossDate)
SELECT sum(IncurredAmt) FROM Claims JOIN Policies USING(PolicyNo) GROUP BY date_trunc('quarter',ReportedDate)
--? Which make has the most claims?
/*first*/ SELECT VehicleMake FROM Claims JOIN Policies USING(PolicyNo) GROUP BY VehicleMake ORDER BY count(*) DESC NULLS LAST
--? 5 largest claims
SELECT ClaimNo FROM Claims JOIN Policies USING(PolicyNo) ORDER BY IncurredAmt DESC NULLS LAST LIMIT 5
SELECT ClaimNo FROM Claims JOIN Policies USING(PolicyNo) ORDER BY PaidAmt DESC NULLS LAST LIMIT 5
--? Which cause has the highest average cost?
/*first*/ SELECT Cause FROM Claims JOIN Policies USING(PolicyNo) GROUP BY Cause ORDER BY avg(IncurredAmt) DESC NULLS LAST
/*first*/ SELECT Cause FROM Claims JOIN Policies USING(PolicyNo) GROUP BY Cause ORDER BY avg(PaidAmt) DESC NULLS LAST
--? Which cause has the highest average cost? >> and the lowest?
/*first*/ SELECT Cause FROM Claims JOIN Policies USING(PolicyNo) GROUP BY Cause ORDER BY avg(IncurredAmt) ASC NULLS LAST
/*first*/ SELECT Cause FROM Claims JOIN Policies USING(PolicyNo) GROUP BY Cause ORDER BY avg(PaidAmt) ASC NULLS LAST
--? Which handler has settled the most claims?
/*first*/ SELECT Handler FROM Claims JOIN Policies USING(PolicyNo) WHERE ClaimStatus='Settled' GROUP BY Handler ORDER BY count(*) DESC NULLS LAST
--? Which garage do we use most for repairs?
--? How much did we recover from reinsurers?
