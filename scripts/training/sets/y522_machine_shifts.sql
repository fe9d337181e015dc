-- today: 2024-04-02
-- weight: 3
CREATE TABLE production_log AS SELECT date '2023-10-02'+(i//12)::int AS "Prod. Date", ['Day','Evening','Night'][i//4%3+1] AS "Shift", ['Press 1','Press 2','Lathe 1','Mill 1'][i%4+1] AS "Machine", pick(i,'930s0',['Kowalski','Diaz','Nguyen','Brown','Okafor','Singh']) AS "Operator", pick(i,'930s1',['Bracket','Hinge','Flange','Shaft','Cover']) AS "Part", 480 AS "Planned Time [min]", if(rnd(i,'930s3')<.5,0,num(i,'930s2',5,120)) AS "Downtime [min]", if("Downtime [min]"=0,null,pick(i,'930s4',['Changeover','Tool wear','No material','Breakdown'])) AS "Stop Cause", num(i,'930s5',40,50)*10 AS "Target [pcs]", (("Planned Time [min]"-"Downtime [min]")*(.8+rnd(i,'930s6')*.2))::int AS "Output [pcs]", num(i,'930s7',0,22) AS "Scrap [pcs]", round("Output [pcs]"*(.3+rnd(i,'930s8')*.2),1) AS "Energy [kWh]", round(55+rnd(i,'930s9')*20,1) AS "Avg Temp [C]" FROM range(2184) t(i)  ORDER BY i;
--? Total output last month
SELECT sum("Output [pcs]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=3)
--? Total output last month >> per machine
SELECT sum("Output [pcs]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=3) GROUP BY "Machine"
--? Downtime by cause
SELECT sum("Downtime [min]") FROM production_log WHERE "Downtime [min]">0 GROUP BY "Stop Cause"
SELECT sum("Downtime [min]") FROM production_log GROUP BY "Stop Cause"
--? How much scrap in February?
SELECT sum("Scrap [pcs]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=2)
--? How much scrap in February? >> and January?
SELECT sum("Scrap [pcs]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=1)
--? energy used this year
SELECT sum("Energy [kWh]") FROM production_log WHERE year("Prod. Date")=2024
--? Average output per shift on Press 2
SELECT avg("Output [pcs]") FROM production_log WHERE "Machine"='Press 2'
SELECT avg("Output [pcs]") FROM production_log WHERE "Machine"='Press 2' GROUP BY "Shift"
--? How many hinges did we make?
SELECT sum("Output [pcs]") FROM production_log WHERE "Part"='Hinge'
SELECT sum("Output [pcs]"-"Scrap [pcs]") FROM production_log WHERE "Part"='Hinge'
--? night shift downtime in March
SELECT sum("Downtime [min]") FROM production_log WHERE "Shift"='Night' and (year("Prod. Date")=2024 and month("Prod. Date")=3)
--? average temperature by machine
SELECT avg("Avg Temp [C]") FROM production_log GROUP BY "Machine"
--? How many breakdowns did we have?
SELECT count(*) FROM production_log WHERE "Stop Cause"='Breakdown'
--? Output by operator
SELECT sum("Output [pcs]") FROM production_log GROUP BY "Operator"
--? How many shifts missed target?
SELECT count(*) FROM production_log WHERE "Output [pcs]"<"Target [pcs]"
--? Which machine sits idle the most?
/*first*/ SELECT "Machine" FROM production_log GROUP BY "Machine" ORDER BY sum("Downtime [min]") DESC NULLS LAST
--? How many pieces did we throw away?
SELECT sum("Scrap [pcs]") FROM production_log
--? Scrap rate
/*among*/ SELECT sum("Scrap [pcs]")/sum("Output [pcs]") FROM production_log
/*among*/ SELECT sum("Scrap [pcs]")/sum("Output [pcs]"+"Scrap [pcs]") FROM production_log
--? Output as a percent of target
/*among*/ SELECT sum("Output [pcs]")/sum("Target [pcs]") FROM production_log
--? What share of downtime is changeovers?
/*among*/ SELECT (SELECT sum("Downtime [min]") FROM production_log WHERE ("Stop Cause"='Changeover'))/(SELECT sum("Downtime [min]") FROM production_log)
--? kWh per piece by machine
SELECT sum("Energy [kWh]")/sum("Output [pcs]") FROM production_log GROUP BY "Machine"
SELECT avg("Energy [kWh]"/"Output [pcs]") FROM production_log GROUP BY "Machine"
--? Monthly output trend
SELECT sum("Output [pcs]") FROM production_log GROUP BY date_trunc('month',"Prod. Date")
--? Did downtime go up from February to March?
/*among*/ SELECT (SELECT sum("Downtime [min]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=3)), (SELECT sum("Downtime [min]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=2))
/*among*/ SELECT (SELECT sum("Downtime [min]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=3))-(SELECT sum("Downtime [min]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=2))
/*among*/ SELECT (SELECT sum("Downtime [min]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=3))/(SELECT sum("Downtime [min]") FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=2))-1
--? day vs night output
/*among*/ SELECT (SELECT sum("Output [pcs]") FROM production_log WHERE "Shift"='Day'), (SELECT sum("Output [pcs]") FROM production_log WHERE "Shift"='Night')
/*among*/ SELECT (SELECT sum("Output [pcs]") FROM production_log WHERE "Shift"='Day')-(SELECT sum("Output [pcs]") FROM production_log WHERE "Shift"='Night')
/*among*/ SELECT (SELECT avg("Output [pcs]") FROM production_log WHERE "Shift"='Day'), (SELECT avg("Output [pcs]") FROM production_log WHERE "Shift"='Night')
/*among*/ SELECT (SELECT avg("Output [pcs]") FROM production_log WHERE "Shift"='Day')-(SELECT avg("Output [pcs]") FROM production_log WHERE "Shift"='Night')
--? Scrap, Press 1 against Press 2
/*among*/ SELECT (SELECT sum("Scrap [pcs]") FROM production_log WHERE "Machine"='Press 1'), (SELECT sum("Scrap [pcs]") FROM production_log WHERE "Machine"='Press 2')
/*among*/ SELECT (SELECT sum("Scrap [pcs]") FROM production_log WHERE "Machine"='Press 1')-(SELECT sum("Scrap [pcs]") FROM production_log WHERE "Machine"='Press 2')
--? Top 3 operators by output
SELECT "Operator" FROM production_log GROUP BY "Operator" ORDER BY sum("Output [pcs]") DESC NULLS LAST LIMIT 3
--? Top 3 operators by output >> on the night shift
SELECT "Operator" FROM production_log WHERE "Shift"='Night' GROUP BY "Operator" ORDER BY sum("Output [pcs]") DESC NULLS LAST LIMIT 3
--? Which part has the highest scrap rate?
/*first*/ SELECT "Part" FROM production_log GROUP BY "Part" ORDER BY sum("Scrap [pcs]")/sum("Output [pcs]") DESC NULLS LAST
--? Which machine uses the least energy?
/*first*/ SELECT "Machine" FROM production_log GROUP BY "Machine" ORDER BY sum("Energy [kWh]") ASC NULLS LAST
--? biggest cause of downtime last month
/*first*/ SELECT "Stop Cause" FROM production_log WHERE (year("Prod. Date")=2024 and month("Prod. Date")=3) GROUP BY "Stop Cause" ORDER BY sum("Downtime [min]") DESC NULLS LAST
--? What did repairs cost?
--? output by customer
