-- today: 2025-02-03
CREATE TABLE _b AS SELECT i,'SP-'||(10000+i) pn, pick(i,'c',['Bearings','Seals','Filters','Belts','Motors','Valves','Sensors']) cat, rtrim(cat,'s')||' '||pick(i,'z',['HD','STD','SS','XL'])||'-'||(100+i) ds, pick(i,'w',['Main Store','North Shed','Workshop']) wh, pick(i,'s',['Apex Industrial','Borg Supply','Kinetic Parts','Fluidtec','Monarch','Westway']) sup, pick(i,'a',['C','B','A']) abc, CASE WHEN rnd(i,'o')<.08 THEN 0 ELSE num(i,'q',1,180) END qty, least(qty,num(i,'rs',0,12)) res, num(i,'rp',5,45) rop, CASE WHEN qty<rop AND rnd(i,'oo')<.7 THEN rop*2 ELSE 0 END oo, round((3+rnd(i,'u')**2*90)*CASE WHEN cat='Motors' THEN 9 ELSE 1 END,2) uc, round(qty*uc,2) val, num(i,'l',3,60) lt, DATE '2025-01-31'-(rnd(i,'li')**3*800)::INT li, DATE '2025-01-31'-num(i,'lr',0,500)::INT lr, CASE WHEN li<'2024-02-01' THEN 0 ELSE num(i,'us',1,600) END us, CASE WHEN rnd(i,'cr')<.17 THEN 'Yes' ELSE 'No' END crit, CASE WHEN us=0 AND rnd(i,'ob')<.5 THEN 'Obsolete' ELSE 'Active' END st FROM range(1,861) t(i);
CREATE TABLE stock_status AS SELECT pn "Part No.", ds "Description", cat "Commodity Group", wh "Storeroom", chr(65+(i%8)::INT)||'-'||num(i,'bn',1,40) "Bin", sup "Preferred Vendor", abc "ABC", qty "Qty OH", res "Qty Reserved", oo "Qty On Order", rop "Reorder Pt", uc "Avg Unit Cost", val "Ext. Value", lt "Lead Time (days)", us "Issues Last 12M", li "Last Issue", lr "Last Receipt", crit "Critical Spare", st "Item Status" FROM _b;
--? stock value by storeroom
SELECT sum(val) FROM _b GROUP BY wh
--? How many critical spares do we list?
SELECT count(*) FROM _b WHERE crit='Yes'
--? bearings on hand
SELECT sum(qty) FROM _b WHERE cat='Bearings'
--? Average lead time by vendor
SELECT avg(lt) FROM _b GROUP BY sup
--? value of obsolete items
SELECT sum(val) FROM _b WHERE st='Obsolete'
--? How many units are on order from Borg?
SELECT sum(oo) FROM _b WHERE sup='Borg Supply'
--? how many parts were last received in December
SELECT count(*) FROM _b WHERE strftime(lr,'%Y%m')='202412'
--? How much cash is tied up on the shelves?
SELECT sum(val) FROM _b
--? how many things have we run out of
SELECT count(*) FROM _b WHERE qty=0
--? How many lines are running low?
SELECT count(*) FROM _b WHERE qty<rop
SELECT count(*) FROM _b WHERE qty<=rop
SELECT count(*) FROM _b WHERE qty<rop AND qty>0
--? which supplier keeps us waiting longest
/*first*/ SELECT sup FROM _b GROUP BY 1 ORDER BY avg(lt) DESC
--? how many items haven't moved in a year
SELECT count(*) FROM _b WHERE us=0
SELECT count(*) FROM _b WHERE li<'2024-02-03'
--? What share of stock value is motors?
/*among*/ SELECT sum(val) FILTER(cat='Motors')/sum(val) FROM _b
--? percent of parts that are critical, by storeroom
SELECT avg((crit='Yes')::INT) FROM _b GROUP BY wh
--? reserved as a % of on hand
/*among*/ SELECT sum(res)/sum(qty) FROM _b
--? Do we hold more value in seals or filters?
/*among*/ SELECT sum(val) FROM _b WHERE cat IN ('Seals','Filters') GROUP BY cat
--? lead time Monarch vs Westway
/*among*/ SELECT avg(lt) FROM _b WHERE sup IN ('Monarch','Westway') GROUP BY sup
--? Are critical spares dearer per unit than the rest?
/*among*/ SELECT avg(uc) FROM _b GROUP BY crit
--? top 10 parts by value
SELECT pn FROM _b ORDER BY val DESC LIMIT 10
SELECT ds FROM _b ORDER BY val DESC LIMIT 10
--? Which group had the most issues in the last 12 months?
/*first*/ SELECT cat FROM _b GROUP BY 1 ORDER BY sum(us) DESC
--? stock value by storeroom >> class A only
SELECT sum(val) FROM _b WHERE abc='A' GROUP BY wh
--? bearings on hand >> what are they worth?
SELECT sum(val) FROM _b WHERE cat='Bearings'
--? value of obsolete items >> by vendor
SELECT sum(val) FROM _b WHERE st='Obsolete' GROUP BY sup
--? What was our stock worth last June?
--? which machine uses the most parts
