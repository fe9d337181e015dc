-- today: 2012-03-01
-- weight: 3
CREATE TABLE un_indicators AS SELECT * FROM (SELECT unnest(['Afghanistan','Albania','Algeria','American Samoa','Angola','Anguilla','Argentina','Armenia','Aruba','Australia','Austria','Azerbaijan','Bahamas','Bahrain','Bangladesh','Barbados','Belarus','Belgium','Belize','Benin','Bermuda','Bhutan','Bolivia','Bosnia and Herzegovina','Botswana','Brazil','Brunei Darussalam','Bulgaria','Burkina Faso','Burundi','Cambodia','Cameroon','Canada','Cape Verde','Cayman Islands','Central African Republic','Chad','Channel Islands','Chile','China','Colombia','Comoros','Congo','Cook Islands','Costa Rica','Cote dIvoire','Croatia','Cuba','Cyprus','Czech Republic','Democratic Republic of the Congo','Denmark','Djibouti','Dominica','Dominican Republic','Timor Leste','Ecuador','Egypt','El Salvador','Equatorial Guinea','Eritrea','Estonia','Ethiopia','Fiji','Finland','France','French Guiana','French Polynesia','Gabon','Gambia','Georgia','Germany','Ghana','Greece','Greenland','Grenada','Guadeloupe','Guam','Guatemala','Guinea','Guinea-Bissau','Guyana','Haiti','Honduras','Hong Kong','Hungary','Iceland','India','Indonesia','Iran','Iraq','Ireland','Israel','Italy','Jamaica','Japan','Jordan','Kazakhstan','Kenya','Kiribati','Kuwait','Kyrgyzstan','Laos','Latvia','Lebanon','Lesotho','Liberia','Libya','Lithuania','Luxembourg','Macao','Madagascar','Malawi','Malaysia','Maldives','Mali','Malta','Marshall Islands','Martinique','Mauritania','Mauritius','Mayotte','Mexico','Micronesia','Moldova','Mongolia','Montenegro','Morocco','Mozambique','Myanmar','Namibia','Nauru','Nepal','Neth Antilles','Netherlands','New Caledonia','New Zealand','Nicaragua','Niger','Nigeria','Niue','North Korea','Northern Mariana Islands','Norway','Oman','Pakistan','Palau','Palestinian Territory','Panama','Papua New Guinea','Paraguay','Peru','Philippines','Poland','Portugal','Puerto Rico','Qatar','Republic of Korea','Reunion','Romania','Russian Federation','Rwanda','Saint Lucia','Samoa','Sao Tome and Principe','Saudi Arabia','Senegal','Serbia','Seychelles','Sierra Leone','Singapore','Slovakia','Slovenia','Solomon Islands','Somalia','South Africa','Spain','Sri Lanka','St Vincent and Grenadines','Sudan','Suriname','Swaziland','Sweden','Switzerland','Syria','Tajikistan','Tanzania','TFYR Macedonia','Thailand','Togo','Tokelau','Tonga','Trinidad and Tobago','Tunisia','Turkey','Turkmenistan','Tuvalu','Uganda','Ukraine','United Arab Emirates','United Kingdom','United States','United States Virgin Islands','Uruguay','Uzbekistan','Vanuatu','Venezuela','Viet Nam','Wallis and Futuna Islands','Western Sahara','Yemen','Zambia','Zimbabwe']) AS rownames) n POSITIONAL JOIN rdataset('carData/UN');
--? How many countries are in Africa?
SELECT count(*) FROM un_indicators WHERE region='Africa'
--? Average fertility rate by region
SELECT avg(fertility) FROM un_indicators WHERE region IS NOT NULL GROUP BY region
SELECT avg(fertility) FROM un_indicators GROUP BY region
--? What's the GDP per capita of Norway?
SELECT ppgdp FROM un_indicators WHERE rownames='Norway'
--? female life expectancy in Japan
SELECT lifeExpF FROM un_indicators WHERE rownames='Japan'
--? Average infant mortality in Asia
SELECT avg(infantMortality) FROM un_indicators WHERE region='Asia'
--? How many OECD countries are there?
SELECT count(*) FROM un_indicators WHERE "group"='oecd'
--? how many countries have fertility above 5
SELECT count(*) FROM un_indicators WHERE fertility>5
--? average percent urban in Europe
SELECT avg(pctUrban) FROM un_indicators WHERE region='Europe'
--? Where do women live longest?
/*first*/ SELECT rownames FROM un_indicators ORDER BY lifeExpF DESC
/*first*/ SELECT region FROM un_indicators GROUP BY 1 ORDER BY avg(lifeExpF) DESC
--? What's the poorest country?
/*first*/ SELECT rownames FROM un_indicators ORDER BY ppgdp
--? How many kids does a woman have in Nigeria?
SELECT fertility FROM un_indicators WHERE rownames='Nigeria'
--? how much of Brazil lives in cities?
SELECT pctUrban FROM un_indicators WHERE rownames='Brazil'
SELECT pctUrban/100 FROM un_indicators WHERE rownames='Brazil'
--? What share of countries are in the OECD?
/*among*/ SELECT avg(("group"='oecd')::INT) FROM un_indicators
/*among*/ SELECT (SELECT count(*) FROM un_indicators WHERE "group"='oecd')/(SELECT count(*) FROM un_indicators)
--? What percent of African countries have infant mortality over 50?
/*among*/ SELECT avg((infantMortality>50)::INT) FROM un_indicators WHERE region='Africa'
/*among*/ SELECT (SELECT count(*) FROM un_indicators WHERE region='Africa' AND infantMortality>50)/(SELECT count(*) FROM un_indicators WHERE region='Africa')
--? share of countries with fertility under 2
/*among*/ SELECT avg((fertility<2)::INT) FROM un_indicators
/*among*/ SELECT (SELECT count(*) FROM un_indicators WHERE fertility<2)/(SELECT count(*) FROM un_indicators)
--? India vs China infant mortality
/*among*/ SELECT (SELECT infantMortality FROM un_indicators WHERE rownames='India'), (SELECT infantMortality FROM un_indicators WHERE rownames='China')
/*among*/ SELECT (SELECT infantMortality FROM un_indicators WHERE rownames='India')-(SELECT infantMortality FROM un_indicators WHERE rownames='China')
--? Is life expectancy higher in Europe than in Asia?
/*among*/ SELECT (SELECT avg(lifeExpF) FROM un_indicators WHERE region='Europe'), (SELECT avg(lifeExpF) FROM un_indicators WHERE region='Asia')
/*among*/ SELECT (SELECT avg(lifeExpF) FROM un_indicators WHERE region='Europe')-(SELECT avg(lifeExpF) FROM un_indicators WHERE region='Asia')
--? Compare GDP per person in Germany and France
/*among*/ SELECT (SELECT ppgdp FROM un_indicators WHERE rownames='Germany'), (SELECT ppgdp FROM un_indicators WHERE rownames='France')
/*among*/ SELECT (SELECT ppgdp FROM un_indicators WHERE rownames='Germany')-(SELECT ppgdp FROM un_indicators WHERE rownames='France')
--? Top 5 countries by infant mortality
SELECT rownames FROM un_indicators ORDER BY infantMortality DESC LIMIT 5
--? Which region is the most urban?
/*first*/ SELECT region FROM un_indicators GROUP BY 1 ORDER BY avg(pctUrban) DESC
--? Average infant mortality in Asia >> and Latin America?
SELECT avg(infantMortality) FROM un_indicators WHERE region='Latin Amer'
--? Top 5 countries by infant mortality >> only in Europe
SELECT rownames FROM un_indicators WHERE region='Europe' ORDER BY infantMortality DESC LIMIT 5
--? What's the GDP per capita of Norway? >> and its fertility?
SELECT fertility FROM un_indicators WHERE rownames='Norway'
--? Male life expectancy in Japan
--? What is the total population of Africa?
