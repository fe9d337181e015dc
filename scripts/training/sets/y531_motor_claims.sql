-- today: 2024-11-06
-- weight: 3
CREATE TABLE CLAIMS AS SELECT 'CL'||(70000+i) AS "CLM_NO", 500000+num(i,'939s0',0,1199) AS "POL_NO", (date '2023-01-01'+num(i,'939s1',0,date '2024-10-20'-date '2023-01-01')::int) AS "LOSS_DT", "LOSS_DT"+num(i,'939s2',0,10)::int AS "REPORT_DT", pick(i,'939s3',['Collision','Glass','Theft','Hail','Fire']) AS "INCIDENT_TYPE", pick(i,'939s4',['Settled','Settled','Settled','Open','Denied']) AS "CLM_STATUS", num(i,'939s5',200,if("INCIDENT_TYPE"='Glass',900,9000)) AS "CLAIMED_AMT", if("CLM_STATUS"='Settled',round("CLAIMED_AMT"*(.7+rnd(i,'939s6')*.3),2),0) AS "PAID_AMT", if("CLM_STATUS"='Open',"CLAIMED_AMT",0) AS "RESERVE_AMT", if(rnd(i,'939s7')<.07,'Y','N') AS "FRAUD_IND", pick(i,'939s8',['Moreno','Patel','Fischer','Clarke','Young']) AS "ADJUSTER" FROM range(1400) t(i)  ORDER BY i;
CREATE TABLE POLICIES AS SELECT 500000+i AS "POL_NO", (date '2018-01-01'+num(i,'939s9',0,date '2022-12-31'-date '2018-01-01')::int) AS "BIND_DT", pick(i,'939s10',['Midwest','South','West','Northeast']) AS "REGION", pick(i,'939s11',['Toyota','Ford','Honda','BMW','Subaru','Audi']) AS "AUTO_MAKE", pick(i,'939s12',['Standard','Premier','Basic']) AS "COVER_LEVEL", num(i,'939s13',600,2200) AS "ANNUAL_PREM", num(i,'939s14',1,4)*250 AS "DEDUCTIBLE", num(i,'939s15',18,80) AS "DRIVER_AGE" FROM range(3000) t(i)  ORDER BY i;
--? How many claims this year?
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE year("LOSS_DT")=2024
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE year("REPORT_DT")=2024
--? How many claims this year? >> by incident type
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE year("LOSS_DT")=2024 GROUP BY "INCIDENT_TYPE"
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE year("REPORT_DT")=2024 GROUP BY "INCIDENT_TYPE"
--? Total paid on claims in 2023
SELECT sum("PAID_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE year("LOSS_DT")=2023
SELECT sum("PAID_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE year("REPORT_DT")=2023
--? How many claims are still open?
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE "CLM_STATUS"='Open'
--? How many claims are still open? >> just Patel's
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE "CLM_STATUS"='Open' and "ADJUSTER"='Patel'
--? Average premium by cover level
SELECT avg("ANNUAL_PREM") FROM POLICIES GROUP BY "COVER_LEVEL"
--? average theft claim
SELECT avg("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE "INCIDENT_TYPE"='Theft'
--? How many policies in the West?
SELECT count(*) FROM POLICIES WHERE "REGION"='West'
--? Total reserves
SELECT sum("RESERVE_AMT") FROM CLAIMS join POLICIES using("POL_NO")
--? claims reported last month
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and month("REPORT_DT")=10)
--? Amount paid by region
SELECT sum("PAID_AMT") FROM CLAIMS join POLICIES using("POL_NO") GROUP BY "REGION"
--? Hail claims on Fords
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE "INCIDENT_TYPE"='Hail' and "AUTO_MAKE"='Ford'
--? total annual premium
SELECT sum("ANNUAL_PREM") FROM POLICIES
--? How many claims look dodgy?
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE "FRAUD_IND"='Y'
--? How many did we turn down?
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE "CLM_STATUS"='Denied'
--? Denial rate
/*among*/ SELECT (SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE ("CLM_STATUS"='Denied'))/(SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO"))
/*among*/ SELECT (SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE ("CLM_STATUS"='Denied') and ("CLM_STATUS"<>'Open'))/(SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE "CLM_STATUS"<>'Open')
--? fraud rate by incident type
SELECT avg(("FRAUD_IND"='Y')::int) FROM CLAIMS join POLICIES using("POL_NO") GROUP BY "INCIDENT_TYPE"
--? Paid as a percent of claimed
/*among*/ SELECT sum("PAID_AMT")/sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO")
/*among*/ SELECT sum("PAID_AMT")/sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE "CLM_STATUS"='Settled'
--? What share of policies are Premier?
/*among*/ SELECT (SELECT count(*) FROM POLICIES WHERE ("COVER_LEVEL"='Premier'))/(SELECT count(*) FROM POLICIES)
--? Claims by month this year
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE year("LOSS_DT")=2024 GROUP BY date_trunc('month',"LOSS_DT")
SELECT count(*) FROM CLAIMS join POLICIES using("POL_NO") WHERE year("REPORT_DT")=2024 GROUP BY date_trunc('month',"REPORT_DT")
--? amount claimed Q3 vs Q2
/*among*/ SELECT (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("LOSS_DT")=2024 and quarter("LOSS_DT")=3)), (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("LOSS_DT")=2024 and quarter("LOSS_DT")=2))
/*among*/ SELECT (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("LOSS_DT")=2024 and quarter("LOSS_DT")=3))-(SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("LOSS_DT")=2024 and quarter("LOSS_DT")=2))
/*among*/ SELECT (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("LOSS_DT")=2024 and quarter("LOSS_DT")=3))/(SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("LOSS_DT")=2024 and quarter("LOSS_DT")=2))-1
/*among*/ SELECT (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and quarter("REPORT_DT")=3)), (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and quarter("REPORT_DT")=2))
/*among*/ SELECT (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and quarter("REPORT_DT")=3))-(SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and quarter("REPORT_DT")=2))
/*among*/ SELECT (SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and quarter("REPORT_DT")=3))/(SELECT sum("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE (year("REPORT_DT")=2024 and quarter("REPORT_DT")=2))-1
--? Is the average claim higher for BMW than Toyota?
/*among*/ SELECT (SELECT avg("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE "AUTO_MAKE"='BMW'), (SELECT avg("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE "AUTO_MAKE"='Toyota')
/*among*/ SELECT (SELECT avg("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE "AUTO_MAKE"='BMW')-(SELECT avg("CLAIMED_AMT") FROM CLAIMS join POLICIES using("POL_NO") WHERE "AUTO_MAKE"='Toyota')
--? New policies per year
SELECT count(*) FROM POLICIES GROUP BY year("BIND_DT")
--? Top 3 makes by amount paid
SELECT "AUTO_MAKE" FROM CLAIMS join POLICIES using("POL_NO") GROUP BY "AUTO_MAKE" ORDER BY sum("PAID_AMT") DESC NULLS LAST LIMIT 3
--? Top 3 makes by amount paid >> in the South
SELECT "AUTO_MAKE" FROM CLAIMS join POLICIES using("POL_NO") WHERE "REGION"='South' GROUP BY "AUTO_MAKE" ORDER BY sum("PAID_AMT") DESC NULLS LAST LIMIT 3
--? Which adjuster has the most open claims?
/*first*/ SELECT "ADJUSTER" FROM CLAIMS join POLICIES using("POL_NO") WHERE "CLM_STATUS"='Open' GROUP BY "ADJUSTER" ORDER BY count(*) DESC NULLS LAST
--? Which region has the lowest average premium?
/*first*/ SELECT "REGION" FROM POLICIES GROUP BY "REGION" ORDER BY avg("ANNUAL_PREM") ASC NULLS LAST
--? costliest incident type
/*first*/ SELECT "INCIDENT_TYPE" FROM CLAIMS join POLICIES using("POL_NO") GROUP BY "INCIDENT_TYPE" ORDER BY sum("PAID_AMT") DESC NULLS LAST
/*first*/ SELECT "INCIDENT_TYPE" FROM CLAIMS join POLICIES using("POL_NO") GROUP BY "INCIDENT_TYPE" ORDER BY avg("PAID_AMT") DESC NULLS LAST
/*first*/ SELECT "INCIDENT_TYPE" FROM CLAIMS join POLICIES using("POL_NO") GROUP BY "INCIDENT_TYPE" ORDER BY sum("CLAIMED_AMT") DESC NULLS LAST
--? Which repair shop do we use most?
--? What's our renewal rate?
