-- today: 2024-07-02
-- weight: 3
-- offers: false
CREATE TABLE shift_report AS SELECT DATE '2024-01-01'+(i//9)::INT "Prod Date",['Day','Swing','Night'][i%3+1] Shift,'Press '||(i//3%3+1) Machine,pick(i,'o',['Ana Ruiz','Tom Beck','Li Wen','Sam Okoro']) "Operator",pick(i,'p',['Crate','Bucket','Lid','Tray']) "Part Desc",pick(i,'m',['PP','HDPE','ABS']) Resin,480 "Sched Min",greatest(0,num(i,'d',-40,90)) "DT Min",CASE WHEN "DT Min">0 THEN pick(i,'r',['Mould change','Jam','No material','Heater fault']) END "DT Reason",900 "Target Qty",(480-"DT Min")*2-num(i,'q',0,120) "Total Qty",num(i,'s',2,45) "Reject Qty","Total Qty"-"Reject Qty" "Good Qty",num(i,'k',180,320) kWh,num(i,'c',280,350)/10 "Cycle (s)" FROM range(1638) t(i);
--? good parts last month
SELECT sum("Good Qty") FROM shift_report WHERE month("Prod Date")=6
--? Downtime by machine
SELECT sum("DT Min") FROM shift_report GROUP BY Machine
--? How many rejects on nights?
SELECT sum("Reject Qty") FROM shift_report WHERE Shift='Night'
--? average cycle time for lids
SELECT avg("Cycle (s)") FROM shift_report WHERE "Part Desc"='Lid'
--? How many buckets did we make in March?
SELECT sum("Total Qty") FROM shift_report WHERE "Part Desc"='Bucket' AND month("Prod Date")=3
SELECT sum("Good Qty") FROM shift_report WHERE "Part Desc"='Bucket' AND month("Prod Date")=3
--? How many shifts did Ana work?
SELECT count(*) FROM shift_report WHERE "Operator"='Ana Ruiz'
--? rejects per resin
SELECT sum("Reject Qty") FROM shift_report GROUP BY Resin
--? minutes lost to jams
SELECT sum("DT Min") FROM shift_report WHERE "DT Reason"='Jam'
--? How much electricity did we use in May?
SELECT sum(kWh) FROM shift_report WHERE month("Prod Date")=5
--? how many pieces went in the bin?
SELECT sum("Reject Qty") FROM shift_report
--? What stops the line most often?
/*first*/ SELECT "DT Reason" FROM shift_report WHERE "DT Min">0 GROUP BY 1 ORDER BY count(*) DESC
--? How long was Press 2 standing idle?
SELECT sum("DT Min") FROM shift_report WHERE Machine='Press 2'
SELECT sum("DT Min")/60 FROM shift_report WHERE Machine='Press 2'
--? scrap rate
/*among*/ SELECT sum("Reject Qty")/sum("Total Qty") FROM shift_report
--? Downtime as a share of scheduled time
/*among*/ SELECT sum("DT Min")/sum("Sched Min") FROM shift_report
--? kWh per good part by machine
SELECT sum(kWh)/sum("Good Qty") FROM shift_report GROUP BY Machine
--? downtime trend by month
SELECT sum("DT Min") FROM shift_report GROUP BY month("Prod Date")
--? good parts day vs night
/*among*/ SELECT sum("Good Qty") FROM shift_report WHERE Shift<>'Swing' GROUP BY Shift
--? Were there more rejects in Q2 than Q1?
/*among*/ SELECT sum("Reject Qty") FROM shift_report GROUP BY quarter("Prod Date")
--? Who made the most good parts?
/*first*/ SELECT "Operator" FROM shift_report GROUP BY 1 ORDER BY sum("Good Qty") DESC
--? Which press uses the least power?
/*first*/ SELECT Machine FROM shift_report GROUP BY 1 ORDER BY sum(kWh)
--? good parts last month >> by shift
SELECT sum("Good Qty") FROM shift_report WHERE month("Prod Date")=6 GROUP BY Shift
--? Downtime by machine >> only April
SELECT sum("DT Min") FROM shift_report WHERE month("Prod Date")=4 GROUP BY Machine
--? average cycle time for lids >> and trays?
SELECT avg("Cycle (s)") FROM shift_report WHERE "Part Desc"='Tray'
--? What did repairs cost us?
--? output by customer
