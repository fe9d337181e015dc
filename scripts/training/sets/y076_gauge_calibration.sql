-- today: 2024-10-03
-- weight: 3
CREATE TABLE gage_list AS SELECT 'G-'||(1000+i) AS GAGE_ID, pick(i,'t',['Caliper','Micrometer','Torque Wrench','Pressure Gauge','Thread Plug','Scale','Height Gauge']) AS GAGE_TYPE, pick(i,'m',['Mitutoyo','Starrett','Mahr','Fowler','Tesa']) AS MFR, 'SN'||num(i,'sn',100000,999999) AS SERIAL_NO, pick(i,'d',['Machining','Assembly','Final Inspection','Toolroom','Receiving']) AS DEPT, pick(i,'o',['Rosa Vidal','Ken Ito','Mark Dunn','Priya Shah','Leo Brandt','Tess Moyo']) AS CUSTODIAN, pick(i,'s',['Active','Active','Active','Active','Active','Out for Repair','Lost','Retired']) AS GAGE_STATUS, DATE '2015-01-01'+num(i,'p',0,2900)::INT AS PURCH_DT, round(60+rnd(i,'pc')**2*2400,2) AS PURCH_COST, pick(i,'iv',[12,12,6]) AS CAL_INTERVAL_MO, DATE '2024-09-30'-num(i,'l',0,CAL_INTERVAL_MO*34)::INT AS LAST_CAL_DT, (LAST_CAL_DT+to_months(CAL_INTERVAL_MO))::DATE AS NEXT_DUE_DT, pick(i,'v',['In-House','Precise Labs','TraceCal','Metrix Services']) AS CAL_SOURCE, CASE WHEN rnd(i,'r')<.13 THEN 'Fail' ELSE 'Pass' END AS AS_FOUND, round(CASE WHEN CAL_SOURCE='In-House' THEN 15 ELSE 55 END+rnd(i,'cc')*90,2) AS LAST_CAL_COST, CASE WHEN CAL_SOURCE='In-House' THEN num(i,'ta',1,3) ELSE num(i,'ta',4,21) END AS TAT_DAYS, pick(i,'cr',['N','N','Y']) AS CRITICAL_FLG, CASE WHEN AS_FOUND='Fail' THEN pick(i,'rm',['adjusted and rechecked','worn faces','zero drift']) END AS REMARKS FROM range(740) t(i);
--? How many active gages do we have?
SELECT count(*) FROM gage_list WHERE GAGE_STATUS='Active'
--? gages by department
SELECT count(*) FROM gage_list GROUP BY DEPT
SELECT count(*) FROM gage_list WHERE GAGE_STATUS='Active' GROUP BY DEPT
--? Average calibration cost for torque wrenches
SELECT avg(LAST_CAL_COST) FROM gage_list WHERE GAGE_TYPE='Torque Wrench'
--? how many were calibrated last month
SELECT count(*) FROM gage_list WHERE LAST_CAL_DT>='2024-09-01'
--? How many are due in November?
SELECT count(*) FROM gage_list WHERE strftime(NEXT_DUE_DT,'%Y%m')='202411'
SELECT count(*) FROM gage_list WHERE strftime(NEXT_DUE_DT,'%Y%m')='202411' AND GAGE_STATUS='Active'
--? total purchase cost by manufacturer
SELECT sum(PURCH_COST) FROM gage_list GROUP BY MFR
--? critical gages in Assembly, how many
SELECT count(*) FROM gage_list WHERE CRITICAL_FLG='Y' AND DEPT='Assembly'
--? How many instruments are out of date?
SELECT count(*) FROM gage_list WHERE NEXT_DUE_DT<'2024-10-03'
SELECT count(*) FROM gage_list WHERE NEXT_DUE_DT<'2024-10-03' AND GAGE_STATUS='Active'
SELECT count(*) FROM gage_list WHERE NEXT_DUE_DT<'2024-10-03' AND GAGE_STATUS NOT IN ('Lost','Retired')
--? what did we pay for the kit that's gone missing?
SELECT sum(PURCH_COST) FROM gage_list WHERE GAGE_STATUS='Lost'
--? Which lab is slowest to send things back?
/*first*/ SELECT CAL_SOURCE FROM gage_list GROUP BY 1 ORDER BY avg(TAT_DAYS) DESC
--? who looks after G-1207
SELECT CUSTODIAN FROM gage_list WHERE GAGE_ID='G-1207'
--? how many came back out of tolerance
SELECT count(*) FROM gage_list WHERE AS_FOUND='Fail'
--? Fail rate by gage type
SELECT avg((AS_FOUND='Fail')::INT) FROM gage_list GROUP BY GAGE_TYPE
--? What share do we calibrate in-house?
/*among*/ SELECT avg((CAL_SOURCE='In-House')::INT) FROM gage_list
--? percent of active gages that are critical
/*among*/ SELECT avg((CRITICAL_FLG='Y')::INT) FROM gage_list WHERE GAGE_STATUS='Active'
--? Gages purchased per year
SELECT count(*) FROM gage_list GROUP BY year(PURCH_DT)
--? Is TraceCal cheaper than Precise Labs?
/*among*/ SELECT avg(LAST_CAL_COST) FROM gage_list WHERE CAL_SOURCE IN ('TraceCal','Precise Labs') GROUP BY CAL_SOURCE
--? Mitutoyo vs Starrett fail rate
/*among*/ SELECT avg((AS_FOUND='Fail')::INT) FROM gage_list WHERE MFR IN ('Mitutoyo','Starrett') GROUP BY MFR
--? 5 most expensive gages we bought
SELECT GAGE_ID FROM gage_list ORDER BY PURCH_COST DESC LIMIT 5
--? Which custodian has the most gages?
/*first*/ SELECT CUSTODIAN FROM gage_list GROUP BY 1 ORDER BY count(*) DESC
--? How many active gages do we have? >> by type
SELECT count(*) FROM gage_list WHERE GAGE_STATUS='Active' GROUP BY GAGE_TYPE
--? Average calibration cost for torque wrenches >> what about micrometers
SELECT avg(LAST_CAL_COST) FROM gage_list WHERE GAGE_TYPE='Micrometer'
--? how many were calibrated last month >> what did that cost?
SELECT sum(LAST_CAL_COST) FROM gage_list WHERE LAST_CAL_DT>='2024-09-01'
--? How much have we spent on repairs?
--? average measurement uncertainty for calipers
