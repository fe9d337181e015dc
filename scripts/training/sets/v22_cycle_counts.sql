-- today: 2025-04-03
CREATE TABLE _a AS SELECT i, num(i,'k',1,140) k, DATE '2024-04-01'+num(i,'d',0,364)::INT d, num(i,'q',15,600) q, CASE WHEN rnd(i,'v')<0.72 THEN 0 WHEN rnd(i,'v')<0.91 THEN -num(i,'w',1,14) ELSE num(i,'w',1,9) END v, num(k,'c',80,6500)/100 c FROM range(1,2601) t(i);
CREATE TABLE cycle_counts AS SELECT 700000+i COUNT_ID, d COUNT_DT, pick(i,'wh',['Reno','Memphis','Allentown']) WHSE, pick(k,'z',['PICK','BULK','MEZZ','CAGE']) ZONE_CD, chr(65+(k%8)::INT)||'-'||(10+k%23)||'-'||(1+k%4) BIN_LOC, 'P'||(5000+k) ITEM_NO, ['Ball Valve','Copper Elbow','Hose Clamp','Pipe Cutter','Flex Connector','Drain Trap','Pressure Gauge'][1+k%7]||' '||(10+2*(k//7))||'mm' ITEM_DESC, pick(k,'abc',['C','B','A']) ABC_CLASS, q SYS_QTY, q+v COUNTED_QTY, v VAR_QTY, c UNIT_COST, round(v*c,2) VAR_VALUE, pick(i,'u',['JMORALES','KPATEL','DWHITE','SLEE','BOKAFOR','TNASH']) COUNTED_BY, CASE WHEN v<>0 AND rnd(i,'rc')<0.5 THEN 'Y' ELSE 'N' END RECOUNT_FLG, CASE WHEN v<0 THEN pick(i,'rs',['Mispick','Damage','Theft','Unknown']) WHEN v>0 THEN pick(i,'rs',['Receiving error','Wrong bin']) END ADJ_REASON, CASE WHEN v=0 THEN 'NO ADJ' WHEN d>'2025-03-10' THEN 'PENDING' ELSE 'POSTED' END ADJ_STATUS FROM _a;
--? How many counts did we do last month?
SELECT count(*) FROM cycle_counts WHERE COUNT_DT>='2025-03-01'
--? variance value by warehouse
SELECT sum(VAR_VALUE) FROM cycle_counts GROUP BY WHSE
--? How many adjustments are pending?
SELECT count(*) FROM cycle_counts WHERE ADJ_STATUS='PENDING'
--? recounts in Memphis this year
SELECT count(*) FROM cycle_counts WHERE RECOUNT_FLG='Y' AND WHSE='Memphis' AND year(COUNT_DT)=2025
--? Average unit cost of class A items
SELECT avg(UNIT_COST) FROM cycle_counts WHERE ABC_CLASS='A'
SELECT avg(UNIT_COST) FROM (SELECT DISTINCT ITEM_NO,UNIT_COST FROM cycle_counts WHERE ABC_CLASS='A')
--? total quantity counted in February
SELECT sum(COUNTED_QTY) FROM cycle_counts WHERE month(COUNT_DT)=2
--? number of counts per zone
SELECT count(*) FROM cycle_counts GROUP BY ZONE_CD
--? how much money have we lost to stealing?
SELECT -sum(VAR_VALUE) FROM cycle_counts WHERE ADJ_REASON='Theft'
SELECT sum(VAR_VALUE) FROM cycle_counts WHERE ADJ_REASON='Theft'
--? What's our shrink in dollars this year?
SELECT sum(VAR_VALUE) FROM cycle_counts WHERE year(COUNT_DT)=2025
SELECT -sum(VAR_VALUE) FROM cycle_counts WHERE year(COUNT_DT)=2025
SELECT sum(VAR_VALUE) FROM cycle_counts WHERE year(COUNT_DT)=2025 AND VAR_QTY<0
SELECT -sum(VAR_VALUE) FROM cycle_counts WHERE year(COUNT_DT)=2025 AND VAR_QTY<0
--? how many times did we come up short
SELECT count(*) FROM cycle_counts WHERE VAR_QTY<0
--? Who does the most stocktaking?
/*first*/ SELECT COUNTED_BY FROM cycle_counts GROUP BY 1 ORDER BY count(*) DESC
--? when did we last check P5042?
SELECT max(COUNT_DT) FROM cycle_counts WHERE ITEM_NO='P5042'
--? What percent of counts had no variance?
/*among*/ SELECT avg((VAR_QTY=0)::INT) FROM cycle_counts
--? recount rate by warehouse
SELECT avg((RECOUNT_FLG='Y')::INT) FROM cycle_counts GROUP BY WHSE
--? share of counts done in the cage
/*among*/ SELECT avg((ZONE_CD='CAGE')::INT) FROM cycle_counts
--? Variance value trend by month
SELECT sum(VAR_VALUE) FROM cycle_counts GROUP BY month(COUNT_DT)
--? Reno vs Allentown number of mispicks
/*among*/ SELECT count(*) FROM cycle_counts WHERE ADJ_REASON='Mispick' AND WHSE IN('Reno','Allentown') GROUP BY WHSE
SELECT count(*) FROM cycle_counts WHERE ADJ_REASON='Mispick' AND WHSE IN('Reno','Allentown') GROUP BY WHSE
--? Did we do more counts in January than December?
/*among*/ SELECT count(*) FROM cycle_counts WHERE month(COUNT_DT) IN(1,12) GROUP BY month(COUNT_DT)
--? 5 items with the biggest losses by value
SELECT ITEM_NO FROM cycle_counts GROUP BY 1 ORDER BY sum(VAR_VALUE) LIMIT 5
SELECT ITEM_DESC FROM cycle_counts GROUP BY 1 ORDER BY sum(VAR_VALUE) LIMIT 5
SELECT ITEM_NO FROM cycle_counts WHERE VAR_QTY<0 GROUP BY 1 ORDER BY sum(VAR_VALUE) LIMIT 5
SELECT ITEM_DESC FROM cycle_counts WHERE VAR_QTY<0 GROUP BY 1 ORDER BY sum(VAR_VALUE) LIMIT 5
--? most common adjustment reason
/*first*/ SELECT ADJ_REASON FROM cycle_counts WHERE ADJ_REASON IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? How many adjustments are pending? >> what are they worth?
SELECT sum(VAR_VALUE) FROM cycle_counts WHERE ADJ_STATUS='PENDING'
SELECT sum(abs(VAR_VALUE)) FROM cycle_counts WHERE ADJ_STATUS='PENDING'
--? recounts in Memphis this year >> Reno?
SELECT count(*) FROM cycle_counts WHERE RECOUNT_FLG='Y' AND WHSE='Reno' AND year(COUNT_DT)=2025
--? variance value by warehouse >> only damage
SELECT sum(VAR_VALUE) FROM cycle_counts WHERE ADJ_REASON='Damage' GROUP BY WHSE
--? variance by supplier
--? How many minutes does a count take?
